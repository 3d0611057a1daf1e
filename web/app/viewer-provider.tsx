import { useEffect, useMemo, useRef, type ReactElement, type ReactNode } from 'react';
import { requestEvents } from '../apollo/request-events';
import { BACKGROUND } from '../apollo/request-link';
import { toViewer, ViewerContext } from '../apollo/viewer';
import { useViewerQuery, type ViewerQuery } from '../apollo/viewer.generated';
import { forgetCurrentUser } from '../features/auth/current-user';
import type { LiveClient } from '../live/live-client';
import { Loaded } from '../ui/feedback/loaded';
import { LogoLoader } from '../ui/layout/logo';
import { SecondStepGate } from './second-step-gate';
import { useAccountLanguage } from './use-account-language';

/** A Guest has no socket to tell them that they have been admitted. */
const GUEST_POLL_MS = 15_000;

interface Props {
  live: LiveClient;
  userId: string;
  children: ReactNode;
}

/** Holds the screens back until the viewer's cursor is known, so that no event falls between it and their data. */
export function ViewerProvider(props: Props): ReactElement {
  const query = useViewerQuery({ context: BACKGROUND });
  return (
    <Loaded query={query} skeleton={<LogoLoader />}>
      {({ viewer }) => <KnownViewer {...props} loaded={viewer} />}
    </Loaded>
  );
}

function KnownViewer({
  live,
  userId,
  loaded,
  children,
}: Props & { loaded: ViewerQuery['viewer'] }): ReactElement {
  const { user, school, permissions } = loaded;
  const viewer = useMemo(() => toViewer({ user, school, permissions }), [user, school, permissions]);
  useLiveConnection(live, loaded);
  useAccountLanguage(viewer);

  useEffect(() => {
    // Tabs share their cookies, and another has signed in as someone else.
    if (user.id !== userId) location.reload();
    return forgetCurrentUser;
  }, [user, userId]);

  const waiting = !viewer.can('SCHOOL_MEMBER');
  useEffect(() => {
    if (!waiting) return;
    const timer = setInterval(() => live.refetch(['viewer']), GUEST_POLL_MS);
    return () => clearInterval(timer);
  }, [live, waiting]);

  return (
    <ViewerContext.Provider value={viewer}>
      <SecondStepGate due={loaded.secondStepDue}>{children}</SecondStepGate>
    </ViewerContext.Provider>
  );
}

function useLiveConnection(live: LiveClient, viewer: ViewerQuery['viewer']): void {
  const access = viewer.permissions.join();
  const firstAccess = useRef(access);
  const latest = useRef(viewer);
  useEffect(() => {
    latest.current = viewer;
  });

  useEffect(() => {
    const { user, permissions, cursor } = latest.current;
    const connection = live.listen({ viewerId: user.id, permissions, cursor });
    if (access !== firstAccess.current) live.refetch('*');
    firstAccess.current = access;

    const logins = requestEvents.subscribe(({ type }) => {
      if (type !== 'loginRestored') return;
      connection.retryNow();
      live.refetch('*');
    });
    window.addEventListener('online', connection.retryNow);
    document.addEventListener('visibilitychange', connection.retryNow);

    return () => {
      logins.unsubscribe();
      window.removeEventListener('online', connection.retryNow);
      document.removeEventListener('visibilitychange', connection.retryNow);
      connection.close();
    };
  }, [live, access]);
}
