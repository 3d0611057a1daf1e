import { expect, test } from 'vitest';
import {
  describeChapters,
  describeRefusedLines,
  parseChapterList,
} from '../../../web/features/academics/chapter-list';

test.each([
  ['1. Fractions', 'Fractions', null],
  ['12) Fractions', 'Fractions', null],
  ['•\tFractions', 'Fractions', null],
  ['Fractions | 90 min', 'Fractions', 90],
  ['3\tFractions\t90', 'Fractions', 90],
  ['1984\t45', '1984', 45],
  ['1.2 Numbers to 100', '1.2 Numbers to 100', null],
  ['Speed,\ttime and distance', 'Speed, time and distance', null],
])('the pasted line %j is the chapter %j', (line, title, plannedMinutes) => {
  expect(parseChapterList(line)).toEqual([{ title, plannedMinutes }]);
});

test('blank lines are left out, whatever ends the lines', () => {
  expect(describeChapters(parseChapterList('A | 60\r\n \r\nB | 30\rC\n'))).toBe(
    '3 chapters, 1 h 30 min planned',
  );
});

test('a refused chapter is named by its line, counting blank ones', () => {
  const pasted = 'Fractions\n\nDecimals | 0\nRatios';
  expect(describeRefusedLines(pasted, { 'input.chapters.1.plannedMinutes': 'Plan more.' })).toBe(
    'Line 3, “Decimals | 0”: Plan more.',
  );
  expect(describeRefusedLines(pasted, { name: 'Too long.', chapters: 'Too many.' })).toBeUndefined();
});
