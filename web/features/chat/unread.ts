import { BACKGROUND } from '../../apollo/request-link';
import { useUnreadThreadsQuery, type ThreadSummaryFragment } from './chat.generated';

/** Undefined until known. Events keep the cached list true, so every caller shares one request. */
export function useUnreadThreads(): ThreadSummaryFragment[] | undefined {
  const { data } = useUnreadThreadsQuery({ context: BACKGROUND, fetchPolicy: 'cache-first' });
  return data?.threads.nodes.filter((thread) => thread.unreadCount > 0 && !thread.muted);
}

export function useUnreadTotal(): number {
  return (useUnreadThreads() ?? []).reduce((total, thread) => total + thread.unreadCount, 0);
}
