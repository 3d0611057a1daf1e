import type { SummaryStatus } from '../../apollo/schema.generated';
import { t } from '../../language/t';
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

/** What someone did to bring a summary from one status to another: "approved", "sent back". */
export function deed(from: SummaryStatus | null, to: SummaryStatus): string {
  if (from === 'APPROVED') return 'reopened';
  if (to !== 'DRAFT') return to.toLowerCase();
  return from && WAITING.includes(from) ? t('sent back') : 'drafted';
}
