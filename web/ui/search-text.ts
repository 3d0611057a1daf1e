// The browser's copy of the database's `fold_text`, for lists that are filtered on screen. A test keeps the two alike.

/** Accents, Hebrew points, and Arabic vowel marks and hamza above or below a letter. */
const MARKS =
  /[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0610-\u061a\u064b-\u065f\u0670]/g;
/** A hamza on its own, the Arabic stretching stroke, and characters that only steer layout. */
const SILENT = /[\u0621\u0640\u00ad\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g;

const PLAIN_LETTERS: Record<string, string> = {
  æ: 'ae',
  œ: 'oe',
  ß: 'ss',
  þ: 'th',
  ð: 'd',
  đ: 'd',
  ħ: 'h',
  ı: 'i',
  ł: 'l',
  ø: 'o',
  ς: 'σ',
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
  '–': '-',
  '—': '-',
  '\u0671': '\u0627', // alef wasla as alef
  '\u0649': '\u064a', // alef maksura as yeh
  '\u06cc': '\u064a', // Persian yeh as Arabic
  '\u06a9': '\u0643', // Persian kaf as Arabic
  '\u0629': '\u0647', // teh marbuta as heh
  '\u06d5': '\u0647', // what is left of Persian heh with hamza, as heh
};

/** Arabic, Persian and full-width digits as 0 to 9. */
export function plainDigits(text: string): string {
  // Both runs of digits start at a multiple of 16.
  return text
    .normalize('NFKC')
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

/** The text without the differences that a search ignores: case, accents, vowel marks and width. */
export function foldText(text: string): string {
  const bare = text.normalize('NFKD').replace(MARKS, '').replace(SILENT, '').toLowerCase();
  return plainDigits(Array.from(bare, (letter) => PLAIN_LETTERS[letter] ?? letter).join(''));
}

/** Whether the text holds every word of the search, in any order. */
export function matchesSearch(text: string, search: string): boolean {
  const folded = foldText(text);
  const words = foldText(search).split(/[\s,\u060c\u3001]+/);
  return words.every((word) => folded.includes(word));
}
