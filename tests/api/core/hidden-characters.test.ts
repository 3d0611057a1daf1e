import { expect, test } from 'vitest';
import { clearable, nameShape } from '../../../api/platform/shapes';

test.each(['\u200B', '\u200D', ' \u200C\u2060 ', '\u3164', '\u2800', '\u202E', '\uFE0F'])(
  'the invisible name %j counts as empty',
  (name) => {
    expect(nameShape.safeParse(name).error?.issues).toMatchObject([{ message: 'This is required.' }]);
    expect(clearable(nameShape).parse(name)).toBeNull();
  },
);

test('overrides of the writing direction and zero-width spaces are dropped', () => {
  expect(nameShape.parse('\u200B Maths \u202E7A\u2066\uFEFF')).toBe('Maths 7A');
});

test.each(['علی\u200Cرضا', '👩\u200D🔬', 'क्\u200Dष', '❤\uFE0F'])('%s keeps its joiners', (name) => {
  expect(nameShape.parse(name)).toBe(name);
});

test('a line separator is refused like a line feed', () => {
  expect(nameShape.safeParse('A\u2028B').success).toBe(false);
});
