import { BACKGROUND } from '../../../apollo/request-link';
import { useRecovery } from '../live/use-recovery';
import { useReviewCountsQuery, type ReviewCountsQuery } from './review-counts.generated';

export function useReviewCounts(): ReviewCountsQuery | undefined {
  const query = useReviewCountsQuery({ context: BACKGROUND });
  useRecovery(query);
  return query.data;
}

/** All that awaits an admin, for the menu. */
export function useReviewTotal(): number | undefined {
  const counts = useReviewCounts();
  return counts && counts.openReportCount + counts.pausedGroupCount;
}
