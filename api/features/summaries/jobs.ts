import { transact, type Services } from '../../platform/actions/transaction';
import type { Job } from '../../platform/jobs/job';
import { DAY, HOUR, SECOND, shift } from '../../platform/time';
import { needsSummary, syncSummaries } from './follow-meetings';

const MEETINGS_PER_TRANSACTION = 200;

/** Runs often, so it looks only at the last day's meetings. */
export const openSummaries: Job = {
  name: 'open-summaries',
  everyMs: 5 * SECOND,
  run: (services) => openMissing(services, DAY),
};

/** Looks at every meeting, to catch up after a downtime longer than the day that the frequent job covers. */
export const catchUpSummaries: Job = {
  name: 'catch-up-summaries',
  everyMs: HOUR,
  run: (services) => openMissing(services),
};

async function openMissing(services: Services, withinMs?: number): Promise<void> {
  const { db } = services.database;
  const now = services.clock().toISOString();
  let unopened = db
    .selectFrom('meetings')
    .leftJoin('summaries', 'summaries.meetingId', 'meetings.id')
    .select('meetings.id')
    .where(needsSummary(now))
    .where('summaries.meetingId', 'is', null)
    .orderBy('meetings.startsAt');
  if (withinMs) unopened = unopened.where('meetings.startsAt', '>', shift(now, -withinMs));

  const ids = (await unopened.execute()).map(({ id }) => id);
  for (let start = 0; start < ids.length; start += MEETINGS_PER_TRANSACTION) {
    await transact(services, (tx) => syncSummaries(tx, ids.slice(start, start + MEETINGS_PER_TRANSACTION)));
  }
}
