import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { openBackup } from '../../../web/features/summaries/form/backup';
import { SummaryBriefingDocument } from '../../../web/features/summaries/form/form.generated';
import { UnsavedText } from '../../../web/features/summaries/form/unsaved-text';
import { toValues } from '../../../web/features/summaries/form/values';
import type { FullSummaryFragment } from '../../../web/features/summaries/summary.generated';
import { renderScreen, VIEWER_ID } from '../render';

const DRAFT = {
  id: 'summary',
  status: 'DRAFT',
  minutes: 60,
  covered: 'Halves',
  attendance: [{ student: { id: 'ana', name: 'Ana Sample' }, presence: 'PRESENT' }],
  chapters: [],
  worksheets: [],
  studentComments: [],
} as unknown as FullSummaryFragment;

/** The viewer typed homework and marked Ana late, and neither reached the server. */
function show(stored: object | undefined) {
  const base = toValues(DRAFT);
  const values = { ...base, homework: 'Page 4', attendance: { ana: 'LATE' as const } };
  openBackup(VIEWER_ID, DRAFT.id).write({ version: 2, base, values });
  const briefing = { request: { query: SummaryBriefingDocument, variables: () => true }, delay: Infinity };
  renderScreen(<UnsavedText summaryId={DRAFT.id} summary={stored && { ...DRAFT, ...stored }} />, {
    mocks: [briefing],
  });
}

test.each([
  ['locked', { locked: true }, /period was locked.*HomeworkPage 4Attendance: Ana SampleLateDiscard$/],
  [
    'submitted',
    { status: 'SUBMITTED', homework: 'Page 4' },
    /submitted.*out\.Attendance: Ana SampleLateDiscard$/,
  ],
  ['withdrawn', undefined, /no longer write.*HomeworkPage 4/],
])('a summary that was %s shows just the typing that it lacks', (_how, stored, text) => {
  show(stored);
  expect(screen.getByRole('alert').textContent).toMatch(text);
});

test('typing that did reach the server is not reported, and leaves the browser', () => {
  show({
    status: 'SUBMITTED',
    homework: 'Page 4',
    attendance: [{ student: { id: 'ana' }, presence: 'LATE' }],
  });
  expect([screen.queryByRole('alert'), localStorage.length]).toEqual([null, 0]);
});
