import { useEffect } from 'react';
import type { SummaryFilter } from '../../../apollo/schema.generated';
import { useRefetch } from '../../../live/hooks';
import { useHomeworkQuery } from './lists.generated';

/** Students get no summary events, so the list is read again whenever they come back to the tab. */
export function useHomework(
  filter: SummaryFilter,
  page: { first: number; after?: string },
): ReturnType<typeof useHomeworkQuery> {
  const refetch = useRefetch();
  useEffect(() => {
    const refresh = (): void => refetch(['summaries']);
    window.addEventListener('focus', refresh);
    return () => window.removeEventListener('focus', refresh);
  }, [refetch]);

  return useHomeworkQuery({ variables: { filter: { ...filter, scope: 'ATTENDED' }, ...page } });
}
