import type { SummaryOrder, SummaryStatus } from '../../../apollo/schema.generated';
import type { Viewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { EVERY_STATUS, MISSING, WAITING } from '../statuses';

export interface View {
  value: string;
  label: string;
  statuses: SummaryStatus[];
  /** Oldest first where there is something to decide, and otherwise newest first. */
  order: SummaryOrder;
}

const WAITING_VIEW: View = {
  value: 'waiting',
  label: t('Waiting'),
  statuses: WAITING,
  order: 'OLDEST_FIRST',
};
const TO_REVIEW_VIEW: View = {
  value: 'submitted',
  label: t('To review'),
  statuses: ['SUBMITTED'],
  order: 'OLDEST_FIRST',
};

export const VIEWS: View[] = [
  WAITING_VIEW,
  TO_REVIEW_VIEW,
  { value: 'reviewed', label: t('Reviewed'), statuses: ['REVIEWED'], order: 'OLDEST_FIRST' },
  { value: 'missing', label: t('Missing'), statuses: MISSING, order: 'OLDEST_FIRST' },
  { value: 'rejected', label: t('Rejected'), statuses: ['REJECTED'], order: 'NEWEST_FIRST' },
  { value: 'approved', label: t('Approved'), statuses: ['APPROVED'], order: 'NEWEST_FIRST' },
  { value: 'all', label: t('All'), statuses: EVERY_STATUS, order: 'NEWEST_FIRST' },
];

/** Nobody can act on what a lock left unapproved, so only Approved and All include locked summaries. */
export function showsLocked({ statuses }: View): boolean {
  return statuses.includes('APPROVED');
}

/** The view that opens first. The menu shows its count. */
export function homeView(viewer: Viewer): View {
  return viewer.can('SUMMARY_APPROVE') ? WAITING_VIEW : TO_REVIEW_VIEW;
}
