import { useEffect } from 'react';
import type { SummaryFilter } from '../../../apollo/schema.generated';
import { useRefetch } from '../../../live/hooks';
import { useHomeworkQuery } from './lists.generated';

const REFRESH_EVERY_MS = 60_000;

/** Students get no summary events, so the list is polled while visible, and refetched when they return. */
export function useHomework(
  filter: SummaryFilter,
  page: { first: number; after?: string },
): ReturnType<typeof useHomeworkQuery> {
  const refetch = useRefetch();
  useEffect(() => {
    function refresh(): void {
      if (!document.hidden) refetch(['summaries']);
    }
    const timer = setInterval(refresh, REFRESH_EVERY_MS);
    window.addEventListener('focus', refresh);
    // Unlocking a phone fires this event but no focus event.
    document.addEventListener('visibilitychange', refresh);
    return () => {
      clearInterval(timer);
      window.removeEventListener('focus', refresh);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, [refetch]);

  return useHomeworkQuery({ variables: { filter: { ...filter, scope: 'ATTENDED' }, ...page } });
}
