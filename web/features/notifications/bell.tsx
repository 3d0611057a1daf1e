import { NotificationsIcon } from '@blueprintjs/icons';
import { useEffect, type ReactElement } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { BACKGROUND } from '../../apollo/request-link';
import { t } from '../../language/t';
import { useStableCallback } from '../../ui/hooks/use-stable-callback';
import { useNotificationsReadMutation, useUnreadNotificationsQuery } from './notifications.generated';
import { LIST_PATH } from './paths';
import './notifications.css';

const MAX_SHOWN = 99;

export function Bell(): ReactElement {
  const unread = useUnreadNotificationsQuery({ context: BACKGROUND }).data?.notifications;
  useReadOnArrival(unread?.nodes);
  useAppBadge(unread?.totalCount);
  const count = unread?.totalCount ?? 0;

  return (
    <Link
      className="bell"
      to={LIST_PATH}
      aria-label={count > 0 ? t('Notifications: {count} unread', { count }) : t('Notifications')}
    >
      <NotificationsIcon size={18} />
      {count > 0 && <span className="bell-count">{count > MAX_SHOWN ? `${MAX_SHOWN}+` : count}</span>}
    </Link>
  );
}

/** The number on the installed app's icon. While the app is closed, pushes keep it. */
function useAppBadge(count?: number): void {
  useEffect(() => {
    if (count === undefined || !('setAppBadge' in navigator)) return;
    // It is refused where notifications are not allowed.
    navigator.setAppBadge(count).catch(() => undefined);
  }, [count]);
}

/** Going to an entry's page reads it, whether from a push, a mail or the menu. One that comes meanwhile stays unread. */
function useReadOnArrival(unread?: readonly { id: string; link: string }[]): void {
  const { pathname } = useLocation();
  const [markRead] = useNotificationsReadMutation({ context: BACKGROUND });
  const readThoseAt = useStableCallback((path: string) => {
    const ids = (unread ?? []).filter(({ link }) => link === path).map(({ id }) => id);
    // If this is lost, they only stay unread.
    if (ids.length > 0) markRead({ variables: { ids } }).catch(() => undefined);
  });
  const isLoaded = unread !== undefined;
  useEffect(() => readThoseAt(pathname), [readThoseAt, pathname, isLoaded]);
}
