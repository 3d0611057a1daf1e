import { expect, test } from 'vitest';
import { ok } from '../../support/client';
import type { GraphqlData } from '../../support/replies';
import { useSchool } from '../../support/school';
import { approveSummary, rejectSummary, saveDraft, submitSummary, summaryOf } from '../../support/summaries';
import { actOn } from '../../support/timetable';
import { addClassroom, NOW } from './classroom';

const OPEN = ['PENDING', 'DRAFT', 'SUBMITTED', 'REVIEWED', 'REJECTED'];
const NONE = { pending: 0, draft: 0, submitted: 0, rejected: 0 };

const school = useSchool({ now: NOW });

/** A filter without APPROVED reads the meetings' copy of the status, and no filter reads the summaries' own. */
async function expectOpen(counts: Partial<typeof NONE>) {
  const answer = await school.root.graphql<GraphqlData & Record<'own' | 'copied', object>>(
    `query ($statuses: [SummaryStatus!]) {
      copied: summaryCounts(filter: { statuses: $statuses }) { ...Open }
      own: summaryCounts { ...Open }
      summaries(filter: { statuses: $statuses }) { nodes { status } }
    }
    fragment Open on SummaryCounts { pending draft submitted rejected }`,
    { statuses: OPEN },
  );
  expect(answer.own).toEqual({ ...NONE, ...counts });
  expect(answer.copied).toEqual(answer.own);
  expect(answer.summaries.nodes).toEqual(Object.keys(counts).map((key) => ({ status: key.toUpperCase() })));
}

test('the queue follows a summary from its opening to its withdrawal', async () => {
  const room = await addClassroom(school);
  const meeting = await room.meeting();
  await expectOpen({ pending: 1 });

  await saveDraft(room.teacher, await summaryOf(room.teacher, meeting));
  await expectOpen({ draft: 1 });

  const submitted = await submitSummary(room.teacher, meeting);
  await expectOpen({ submitted: 1 });

  const approved = await approveSummary(school.root, submitted);
  await expectOpen({});

  await rejectSummary(school.root, approved);
  await expectOpen({ rejected: 1 });

  await ok(actOn(school.root, meeting, 'cancel'));
  await expectOpen({});

  await ok(actOn(school.root, meeting, 'make-up', { start: '2027-03-10T10:00:00Z' }));
  await expectOpen({});
});
