import { useEffect } from 'react';
import { toRequestError } from '../../../apollo/request-error';
import { useConnectionStatus } from '../../../live/hooks';

const RETRY_MS = 2_000;

function isOutage(error: unknown): boolean {
  return toRequestError(error).transient;
}

/** A query's `context`. Chat goes on working offline and says so itself, so an outage opens no error dialog. */
export const QUIET_WHILE_OFFLINE = { explains: isOutage };

/** Once the connection is back, repeats a query that an outage has failed. */
export function useRecovery({ error, refetch }: { error?: unknown; refetch: () => Promise<unknown> }): void {
  const live = useConnectionStatus() === 'live';
  useEffect(() => {
    if (!error || !isOutage(error) || !live) return;
    // Another failure sets `error` anew, which schedules the next try.
    const timer = setTimeout(() => void refetch().catch(() => undefined), RETRY_MS);
    return () => clearTimeout(timer);
  }, [error, live, refetch]);
}
