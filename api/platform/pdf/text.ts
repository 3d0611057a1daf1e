import bidiFactory from 'bidi-js';
import type { Font } from 'fontkit';
import { fontFor, type Weight } from './fonts';

// PDFKit shapes the letters of one font and one direction. Names come in several of each, so a line is cut into runs.

export interface TextStyle {
  size: number;
  weight: Weight;
  color: string;
  direction: 'ltr' | 'rtl';
}

interface TextBox {
  x: number;
  y: number;
  width: number;
  isFlushRight: boolean;
}

interface Run {
  text: string;
  font: Font;
  level: number;
  /** Its place from the left. */
  order: number;
}

const LINE_HEIGHT = 1.5;
/** With a list of features, PDFKit lays a run out whole. Without, it goes word by word, and always to the right. */
const WHOLE_RUN = { features: [], lineBreak: false };
const JOINS_THE_LETTER_BEFORE = /[\p{Mark}\p{Join_Control}]/u;

const bidi = bidiFactory();

export function lineHeightOf({ size }: TextStyle): number {
  return size * LINE_HEIGHT;
}

/** Breaks at spaces, and inside a word only where it is wider than the box. */
export function wrap(pdf: PDFKit.PDFDocument, text: string, width: number, style: TextStyle): string[] {
  const measure = (part: string): number => widthOf(pdf, runsOf(part, style), style);
  return text.split(/\r?\n/).flatMap((paragraph) => {
    if (measure(paragraph) <= width) return paragraph;
    const pieces = paragraph.split(/(?<= )/).flatMap((word) => (measure(word) > width ? [...word] : word));
    const lines: string[] = [];
    let line = '';
    let used = 0;
    for (const piece of pieces) {
      if (used + measure(piece.trimEnd()) > width) {
        lines.push(line.trimEnd());
        [line, used] = ['', 0];
      }
      line += piece;
      used += measure(piece);
    }
    return [...lines, line];
  });
}

export function drawLine(pdf: PDFKit.PDFDocument, line: string, box: TextBox, style: TextStyle): void {
  const runs = runsOf(line, style);
  let x = box.isFlushRight ? box.x + box.width - widthOf(pdf, runs, style) : box.x;
  for (const run of runs) {
    const width = widthOf(pdf, [run], style);
    pdf
      .fillColor(style.color)
      .text(run.text, x, box.y + style.size, { ...WHOLE_RUN, baseline: 'alphabetic' });
    x += width;
  }
}

/** Leaves the last run's font selected. */
function widthOf(pdf: PDFKit.PDFDocument, runs: readonly Run[], { size }: TextStyle): number {
  // PDFKit takes an opened font, though its types do not say so.
  const widths = runs.map(({ font, text }) =>
    pdf.font(font as unknown as Buffer, size).widthOfString(text, WHOLE_RUN),
  );
  return widths.reduce((sum, width) => sum + width, 0);
}

/** In the order in which they are drawn: from left to right. */
function runsOf(line: string, { weight, direction }: TextStyle): Run[] {
  // A line with no Arabic, such as an amount or a telephone number, keeps its order in any document.
  const embedding = bidi.getEmbeddingLevels(line, /\p{Script=Arabic}/u.test(line) ? direction : 'ltr');
  const visualOrder = bidi.getReorderedIndices(line, embedding);
  const mirrored = bidi.getMirroredCharactersMap(line, embedding.levels);

  const runs: Run[] = [];
  for (const { 0: character, index } of line.matchAll(/[^\p{Bidi_Control}\p{Control}]/gu)) {
    const last = runs.at(-1);
    const level = embedding.levels[index] ?? 0;
    const font = last && JOINS_THE_LETTER_BEFORE.test(character) ? last.font : fontFor(character, weight);
    // The Latin font's runs are drawn from the left, so right-to-left punctuation goes one sign at a time.
    const continues =
      last?.font === font &&
      last.level === level &&
      (level % 2 === 0 || /\p{Script_Extensions=Arabic}/u.test(character));
    if (continues) last.text += character;
    else {
      runs.push({ text: mirrored.get(index) ?? character, font, level, order: visualOrder.indexOf(index) });
    }
  }
  return runs.sort((one, other) => one.order - other.order);
}
