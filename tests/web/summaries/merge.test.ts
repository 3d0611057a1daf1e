import fc from 'fast-check';
import { expect, test } from 'vitest';
import { differingParts, showPart } from '../../../web/features/summaries/form/fields';
import { merge } from '../../../web/features/summaries/form/merge';
import { BLANK_VALUES, type SummaryValues } from '../../../web/features/summaries/form/values';

const text = fc.constantFrom('', 'One', 'One ', 'Two');
const anyValues: fc.Arbitrary<SummaryValues> = fc.record({
  minutes: fc.constantFrom(null, 45, 60),
  covered: text,
  homework: text,
  homeworkDue: fc.constantFrom('', '2027-01-11', '2027-01-18'),
  worksheets: fc.subarray([
    { id: 'one', name: 'sheet.pdf' },
    { id: 'two', name: 'sheet.pdf' },
  ]),
  studentComments: fc.dictionary(fc.constantFrom('ana', 'ben'), text),
  staffNote: text,
  attendance: fc.dictionary(fc.constantFrom('ana', 'ben'), fc.constantFrom('PRESENT', 'LATE', 'ABSENT')),
  chapters: fc.uniqueArray(
    fc.record({ chapterId: fc.constantFrom('halves', 'thirds'), finished: fc.boolean() }),
    {
      selector: ({ chapterId }) => chapterId,
    },
  ),
});

test('a merge drops no change of either side, and asks only where both changed a part differently', () => {
  const property = fc.property(anyValues, anyValues, anyValues, (base, mine, theirs) => {
    const merged = merge({ base, values: mine }, theirs);
    const [myChanges, theirChanges] = [differingParts(base, mine), differingParts(base, theirs)];

    for (const part of myChanges) expect(showPart(merged.values, part)).toBe(showPart(mine, part));
    for (const part of theirChanges) {
      if (showPart(merged.values, part) !== showPart(theirs, part)) {
        expect(merged.conflicts).toContainEqual(part);
      }
    }
    for (const part of merged.conflicts) {
      expect(new Set([base, mine, theirs].map((values) => showPart(values, part))).size).toBe(3);
    }

    const again = merge(merged, theirs);
    expect([again.taken, again.conflicts.length]).toEqual([[], merged.conflicts.length]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('each student and each chapter is merged by itself', () => {
  const halves = { chapterId: 'halves', finished: true };
  const thirds = { chapterId: 'thirds', finished: false };
  const base = { ...BLANK_VALUES, chapters: [halves] };

  const { values, conflicts } = merge(
    { base, values: { ...base, attendance: { ana: 'LATE', cai: 'LATE' }, chapters: [halves, thirds] } },
    { ...base, attendance: { ben: 'ABSENT', cai: 'EXCUSED' }, chapters: [] },
  );

  expect(values.attendance).toEqual({ ana: 'LATE', ben: 'ABSENT', cai: 'LATE' });
  expect(values.chapters).toEqual([thirds]);
  expect(conflicts).toEqual([{ field: 'attendance', key: 'cai' }]);
});
