import { sql } from 'kysely';
import type { Actor } from '../../platform/access/permissions';
import type { Db } from '../../platform/db/database';
import type { SummaryStatus } from '../lookups';
import { matchingSummaries, statusColumn, wantsOnlyOpen } from './filter';
import type { SummaryFilter } from './inputs';
import type { SummaryCounts } from './shapes';

export async function countSummaries(
  { db, now, actor }: { db: Db; now: string; actor: Actor },
  filter: SummaryFilter,
): Promise<SummaryCounts> {
  // An inner join would give the same rows, but PostgreSQL can skip a left join that no condition uses.
  const joined = wantsOnlyOpen(filter)
    ? sql`meetings left join summaries on summaries.meeting_id = meetings.id`
    : sql`summaries left join meetings on summaries.meeting_id = meetings.id`;
  const { rows } = await sql<{ status: SummaryStatus; count: number }>`
    select ${statusColumn(filter)} as status, count(*) from ${joined}
    where ${matchingSummaries(actor, now, filter)} group by 1
  `.execute(db);

  const count = (status: SummaryStatus): number => rows.find((row) => row.status === status)?.count ?? 0;
  return {
    pending: count('PENDING'),
    draft: count('DRAFT'),
    submitted: count('SUBMITTED'),
    reviewed: count('REVIEWED'),
    approved: count('APPROVED'),
    rejected: count('REJECTED'),
  };
}
