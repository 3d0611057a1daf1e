import { sql, type RawBuilder } from 'kysely';
import type { Actor } from '../../platform/access/permissions';
import type { Db } from '../../platform/db/database';
import type { SummaryStatus } from '../lookups';
import { matchingSummaries, wantsOnlyOpen } from './filter';
import type { SummaryFilter } from './inputs';
import type { SummaryCounts } from './shapes';

type Counting = RawBuilder<{ status: SummaryStatus; count: number }>;

export async function countSummaries(
  { db, now, actor }: { db: Db; now: string; actor: Actor },
  filter: SummaryFilter,
): Promise<SummaryCounts> {
  const counting = wantsOnlyOpen(filter)
    ? countOpen(matchingSummaries(actor, now, { ...filter, statuses: undefined }), filter)
    : countAny(matchingSummaries(actor, now, filter));
  const { rows } = await counting.execute(db);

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

// In both, an inner join would give the same rows, but PostgreSQL can skip a left join that no condition uses.

/** Each status is a range of an index, which is quicker to count than rows are to group. */
function countOpen(matching: RawBuilder<boolean>, { statuses }: SummaryFilter): Counting {
  return sql`
    select wanted.status, (
      select count(*) from meetings left join summaries on summaries.meeting_id = meetings.id
      where meetings.open_summary = wanted.status and ${matching}
    )
    from unnest(${statuses}::text[]) as wanted (status)`;
}

function countAny(matching: RawBuilder<boolean>): Counting {
  return sql`
    select summaries.status, count(*) from summaries left join meetings on summaries.meeting_id = meetings.id
    where ${matching} group by 1`;
}
