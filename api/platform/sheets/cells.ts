import { withoutHiddenCharacters } from '../visible-text';

/** As a terminal's output holds them. */
const COLOUR_CODE = /(?!\s)\p{Control}\[[\d;]*m/gu;

/** Drops what pasting leaves behind unseen, and the marks that keep a spreadsheet from computing with a text. */
export function tidy(cell = ''): string {
  return withoutHiddenCharacters(cell.replace(COLOUR_CODE, ''))
    .replace(/\p{Surrogate}/gu, '\uFFFD')
    .replace(/[\s\p{Control}]+/gu, ' ')
    .trim()
    .replace(/^=?"([^"]*)"$/, '$1')
    .replace(/^'(?= ?[=+\-@＝＋－＠])/, '')
    .normalize();
}

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/\p{Surrogate}$/u, '')}…` : text;
}

const ZEROES = [0x660, 0x6f0, 0x966];

/** Arabic, Persian, Devanagari and full-width digits as 0 to 9. */
export function withPlainDigits(text: string): string {
  return text.normalize('NFKC').replace(/[٠-٩۰-۹०-९]/g, (digit) => {
    const code = digit.charCodeAt(0);
    return String(code - (ZEROES.findLast((zero) => zero <= code) ?? 0));
  });
}

/** For matching what things are called. Punctuation counts: "Maths A+" is not "Maths A". Case and spacing do not. */
export function nameKey(name: string): string {
  return name.normalize().toLowerCase().replace(/\s+/g, ' ').replace(/ ?, ?/g, ',');
}
