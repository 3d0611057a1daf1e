import { expect, test } from 'vitest';
import { z } from 'zod';
import { parseInput } from '../../../api/platform/http/input';
import type { Refusal } from '../../../api/platform/refusals';
import { dateShape, idShape, textShape } from '../../../api/platform/shapes';
import { translate } from '../../../languages/server';

const shape = z
  .object({
    staffNote: textShape,
    studentIds: z.array(idShape).max(1),
    slots: z.array(z.object({ minutes: z.int().min(15) })),
    newPassword: z.string().max(256),
    format: z.enum(['csv', 'xlsx']),
    startDate: dateShape,
  })
  .partial();

function refusalFor(given: unknown) {
  try {
    parseInput(shape, given);
  } catch (error) {
    return error as Refusal;
  }
  throw new Error('The input was accepted.');
}

test.each([
  [{ staffNote: 'x'.repeat(4001) }, 'staffNote', 'Staff note: use at most 4,000 characters.'],
  [{ staffNote: 5 }, 'staffNote', 'Staff note: this must be text.'],
  [{ studentIds: ['one'] }, 'studentIds.0', 'Students, item 1: this is not a valid id.'],
  [{ slots: [{}] }, 'slots.0.minutes', 'Slots, item 1, minutes: this is required.'],
  [{ slots: [{ minutes: 5 }] }, 'slots.0.minutes', 'Slots, item 1, minutes: this must be at least 15.'],
  [{ newPassword: 'x'.repeat(257) }, 'newPassword', 'New password: use at most 256 characters.'],
  [{ format: 'pdf' }, 'format', 'Format: use one of these: csv, xlsx.'],
  [{ startDate: 'soon' }, 'startDate', 'Enter a date, such as 2027-01-31.'],
])('bad input %# is explained in words, and `fields` keeps its path', (given, path, message) => {
  const { details, ...refusal } = refusalFor(given);
  expect(translate(refusal.text, 'en')).toBe(message);
  expect(Object.keys(details.fields!)).toEqual([path]);
  expect(translate(details.fields![path]!, 'en')).toMatch(/^[A-Z].+\.$/);
});
