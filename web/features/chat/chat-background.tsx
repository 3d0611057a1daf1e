import { useApolloClient } from '@apollo/client/react';
import { useEffect } from 'react';
import { useRecoilValue } from 'recoil';
import { BACKGROUND } from '../../apollo/request-link';
import { useTitleCount } from '../../ui/layout/use-title';
import { activeThreadState } from './active-thread';
import { useUnreadThreadsQuery } from './chat.generated';
import { forgetHistories } from './live/cache';
import { useArrivalAlerts } from './live/notifications';
import { usePresence } from './live/presence';
import { useRecovery } from './live/use-recovery';
import { useCourier } from './sending/use-courier';
import { useUnreadTotal } from './unread';

const SWEEP_EVERY_MS = 30 * 60_000;

/** What chat does on every screen. */
export function ChatBackground(): null {
  useTitleCount(useUnreadTotal());
  useRecovery(useUnreadThreadsQuery({ context: BACKGROUND, fetchPolicy: 'cache-first' }));
  useHistorySweep();
  useCourier();
  usePresence();
  useArrivalAlerts();
  return null;
}

/** A tab may stay open for weeks, and must not keep every message that it has ever been sent. */
function useHistorySweep(): void {
  const { cache } = useApolloClient();
  const activeThreadId = useRecoilValue(activeThreadState);
  useEffect(() => {
    const timer = setInterval(() => {
      forgetHistories(cache, activeThreadId);
      cache.gc();
    }, SWEEP_EVERY_MS);
    return () => clearInterval(timer);
  }, [cache, activeThreadId]);
}
