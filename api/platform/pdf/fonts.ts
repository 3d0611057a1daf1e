import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';

export type Weight = 400 | 700;

const LATIN = 'noto-sans/files/noto-sans-latin';
const OTHERS = [
  'noto-sans-arabic/files/noto-sans-arabic-arabic',
  ...['devanagari', 'latin-ext', 'vietnamese', 'cyrillic', 'greek'].map(
    (script) => `noto-sans/files/noto-sans-${script}`,
  ),
];

const opened = new Map<string, Font>();

/** The first font that has the character. The Latin one draws a box for a character that none has. */
export function fontFor(character: string, weight: Weight): Font {
  const file = [LATIN, ...OTHERS].find((candidate) =>
    open(candidate, weight).hasGlyphForCodePoint(character.codePointAt(0) ?? 0),
  );
  return open(file ?? LATIN, weight);
}

function open(file: string, weight: Weight): Font {
  const name = `@fontsource/${file}-${weight}-normal.woff`;
  const font =
    opened.get(name) ?? (create(readFileSync(createRequire(import.meta.url).resolve(name))) as Font);
  opened.set(name, font);
  return font;
}
