export const SUMMARY_STATUSES = [
  'PENDING',
  'DRAFT',
  'SUBMITTED',
  'REVIEWED',
  'APPROVED',
  'REJECTED',
] as const;
export type SummaryStatus = (typeof SUMMARY_STATUSES)[number];

/** In the teacher's hands. */
export const WRITABLE: readonly SummaryStatus[] = ['PENDING', 'DRAFT', 'REJECTED'];

/** Not handed in yet. */
export const MISSING: readonly SummaryStatus[] = ['PENDING', 'DRAFT'];

export const AWAITING_DECISION: readonly SummaryStatus[] = ['SUBMITTED', 'REVIEWED'];
