const MAX_LENGTH = 300;

/** On one line, so that what a person wrote cannot pass for another's, or for the mail's own words. */
export function excerpt(text: string | null): string {
  const characters = [...(text ?? '').replace(/\s+/g, ' ')];
  return characters.slice(0, MAX_LENGTH).join('') + (characters.length > MAX_LENGTH ? '…' : '');
}
