import { Button } from '@blueprintjs/core';
import { CogIcon, TickIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../language/t';
import { useRefetch } from '../../live/hooks';
import { classNames } from '../../ui/class-names';
import { Empty, Loaded } from '../../ui/feedback/loaded';
import { useFormat } from '../../ui/format';
import { LinkButton } from '../../ui/inputs/link-button';
import { Page, Section } from '../../ui/layout/page';
import { ViewTabs } from '../../ui/layout/view-tabs';
import { useUrlFilters } from '../../ui/lists/filters';
import { Item, ItemList } from '../../ui/lists/item-list';
import { Pager, usePaging } from '../../ui/lists/paging';
import {
  useNotificationsQuery,
  useNotificationsReadMutation,
  useUnreadNotificationsQuery,
  type NotificationsQuery,
} from './notifications.generated';
import { SETTINGS_PATH } from './paths';
import './notifications.css';

const VIEWS = [
  { value: 'all', label: t('All') },
  { value: 'unread', label: t('Unread') },
];

type Notification = NotificationsQuery['notifications']['nodes'][number];

function Entry({ entry, onRead }: { entry: Notification; onRead: () => void }): ReactElement {
  const format = useFormat();
  const { title, link, read, at } = entry;
  const markRead = (
    <Button
      variant="minimal"
      icon={<TickIcon />}
      aria-label={t('Mark as read: {title}', { title })}
      title={t('Mark as read')}
      onClick={onRead}
    />
  );
  return (
    <Item
      className={classNames('notification', !read && 'unread')}
      start={<span className="notification-dot" />}
      title={
        <Link to={link} onClick={read ? undefined : onRead}>
          <bdi>{title}</bdi>
        </Link>
      }
      detail={format.when(at)}
      end={!read && markRead}
    />
  );
}

export function NotificationsPage(): ReactElement {
  const filters = useUrlFilters({ view: 'all' });
  const onlyUnread = filters.values.view === 'unread';
  const paging = usePaging();
  const query = useNotificationsQuery({
    variables: { unread: onlyUnread || undefined, ...paging.variables },
  });
  // The bell's own query, which keeps it fresh.
  const unreadCount =
    useUnreadNotificationsQuery({ fetchPolicy: 'cache-only' }).data?.notifications.totalCount ?? 0;
  const [markRead] = useNotificationsReadMutation();
  const refetch = useRefetch();

  async function read(ids?: string[]): Promise<void> {
    await markRead({ variables: { ids } });
    refetch(['notifications']);
  }

  const actions = (
    <>
      {unreadCount > 0 && <Button icon={<TickIcon />} text={t('Mark all as read')} onClick={() => read()} />}
      <LinkButton icon={<CogIcon />} text={t('Settings')} to={SETTINGS_PATH} />
    </>
  );
  const empty = (
    <Empty title={onlyUnread ? t('Nothing is unread') : t('No notifications yet')}>
      {t('Word of your classes and messages comes here, and stays for 90 days.')}
    </Empty>
  );

  return (
    <Page title={t('Notifications')} layout="narrow" actions={actions}>
      <ViewTabs label={t('Which notifications')} tabs={VIEWS} {...filters.bind('view')} />
      <Loaded query={query} keepPrevious>
        {({ notifications }) => (
          <>
            <Section flush>
              {notifications.nodes.length === 0 ? (
                empty
              ) : (
                <ItemList>
                  {notifications.nodes.map((entry) => (
                    <Entry key={entry.id} entry={entry} onRead={() => read([entry.id])} />
                  ))}
                </ItemList>
              )}
            </Section>
            <Pager paging={paging} of={notifications} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
