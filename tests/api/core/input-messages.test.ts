import { expect, test } from 'vitest';
import { z } from 'zod';
import { parseInput } from '../../../api/platform/http/input';
import { dateShape, idShape, textShape } from '../../../api/platform/shapes';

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
  expect(() => parseInput(shape, given)).toThrow(
    expect.objectContaining({
      message,
      details: { fields: { [path]: expect.stringMatching(/^[A-Z].+\.$/) } },
    }),
  );
});
