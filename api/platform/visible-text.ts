/**
 * Zero-width spaces, soft hyphens and the controls of writing direction, which can reverse the text that follows.
 * The joiners U+200C and U+200D are not among them: Persian, Indian scripts and emoji are spelled with those.
 */
const HIDDEN = /[\u00AD\u061C\u200B\u200E\u200F\u202A-\u202E\u2060-\u206F\uFEFF]/g;

/** U+2800 is the empty Braille cell. */
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\u2800]/u;

export function withoutHiddenCharacters(text: string): string {
  return text.replace(HIDDEN, '');
}

export function looksEmpty(text: string): boolean {
  return !VISIBLE.test(text);
}
