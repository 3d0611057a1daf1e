import { useApolloClient } from '@apollo/client/react';
import { useEffect } from 'react';
import { BACKGROUND } from '../../../apollo/request-link';
import { useConnectionStatus, useStreamEvents } from '../../../live/hooks';
import { useTabVisible } from '../use-tab-visible';
import { PresenceSignalDocument } from './live.generated';
import { chatSignals } from './stream';

const REPORT_EVERY_MS = 60_000;
/** Long enough to miss one report. */
const ONLINE_FOR_MS = 2.5 * REPORT_EVERY_MS;

export function isOnline(person: { lastActivity: string | null } | null, now: number): boolean {
  return person?.lastActivity != null && now - Date.parse(person.lastActivity) < ONLINE_FOR_MS;
}

/** Reports the viewer's presence while the tab is visible, and keeps that of others fresh. */
export function usePresence(): void {
  const client = useApolloClient();
  const visible = useTabVisible();
  const live = useConnectionStatus() === 'live';

  useEffect(() => {
    if (!visible || !live) return;
    // A report that is lost is made up for by the next.
    const report = (): void =>
      void client.mutate({ mutation: PresenceSignalDocument, context: BACKGROUND }).catch(() => undefined);
    report();
    const timer = setInterval(report, REPORT_EVERY_MS);
    return () => clearInterval(timer);
  }, [client, visible, live]);

  useStreamEvents(chatSignals, (signal) => {
    if (signal.__typename !== 'PersonActive') return;
    client.cache.modify({
      id: client.cache.identify({ __typename: 'Person', id: signal.personId }),
      fields: { lastActivity: () => signal.lastActivity },
    });
  });
}
