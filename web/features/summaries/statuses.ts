import type { SummaryStatus } from '../../apollo/schema.generated';
import type { SummaryCountsQuery } from './live.generated';

export const MISSING: SummaryStatus[] = ['PENDING', 'DRAFT'];
export const WITH_TEACHER: SummaryStatus[] = [...MISSING, 'REJECTED'];
export const WAITING: SummaryStatus[] = ['SUBMITTED', 'REVIEWED'];
export const UNAPPROVED: SummaryStatus[] = [...WITH_TEACHER, ...WAITING];
export const EVERY_STATUS: SummaryStatus[] = [...UNAPPROVED, 'APPROVED'];

export type Counts = SummaryCountsQuery['summaryCounts'];

export function countOf(counts: Counts | undefined, statuses: readonly SummaryStatus[]): number | undefined {
  if (!counts) return undefined;
  return statuses.reduce(
    (total, status) => total + counts[status.toLowerCase() as Lowercase<SummaryStatus>],
    0,
  );
}
