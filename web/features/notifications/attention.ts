import { useApolloClient } from '@apollo/client/react';
import { useEffect } from 'react';
import { BACKGROUND } from '../../apollo/request-link';
import { useConnectionStatus } from '../../live/hooks';
import { AttentionSignalDocument } from './notifications.generated';

const REPORT_EVERY_MS = 30_000;
const SIGNS_OF_USE = ['pointerdown', 'pointermove', 'keydown', 'wheel'] as const;

/** Holds pushes back while someone uses this tab. One that is idle, hidden or cut off from live updates reports nothing. */
export function AttentionReporter(): null {
  const client = useApolloClient();
  const live = useConnectionStatus() === 'live';

  useEffect(() => {
    if (!live) return;
    let reportedAt: number | undefined;

    function report(active: boolean): void {
      reportedAt = active ? Date.now() : undefined;
      // A report that is lost costs one push too many, or too few.
      client
        .mutate({ mutation: AttentionSignalDocument, variables: { active }, context: BACKGROUND })
        .catch(() => undefined);
    }
    function onUse(): void {
      if (reportedAt === undefined || Date.now() - reportedAt >= REPORT_EVERY_MS) report(true);
    }
    function onVisibilityChange(): void {
      if (document.visibilityState === 'hidden' && reportedAt !== undefined) report(false);
    }

    const listening = new AbortController();
    const options = { signal: listening.signal, passive: true, capture: true };
    for (const sign of SIGNS_OF_USE) document.addEventListener(sign, onUse, options);
    document.addEventListener('visibilitychange', onVisibilityChange, options);
    return () => listening.abort();
  }, [client, live]);
  return null;
}
