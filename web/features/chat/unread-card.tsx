import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../language/t';
import { Skeleton } from '../../ui/feedback/loaded';
import { Section } from '../../ui/layout/page';
import { Item, ItemList } from '../../ui/lists/item-list';
import { latestFirst, threadTitle } from './labels';
import { ThreadAvatar, ThreadPreview } from './threads/thread-row';
import { useUnreadThreads } from './unread';

const SHOWN = 5;

export function UnreadCard(): ReactElement {
  const threads = useUnreadThreads()?.sort(latestFirst).slice(0, SHOWN);
  return (
    <Section
      title={t('Unread messages')}
      flush={threads?.length !== 0}
      actions={<Link to="/chat">{t('Open chat')}</Link>}
    >
      {!threads && <Skeleton rows={2} />}
      {threads?.length === 0 && <span className="muted">{t('You are all caught up.')}</span>}
      {!!threads?.length && (
        <ItemList>
          {threads.map((thread) => (
            <Item
              key={thread.id}
              to={`/chat/${thread.id}`}
              start={<ThreadAvatar thread={thread} />}
              title={<bdi>{threadTitle(thread)}</bdi>}
              detail={<ThreadPreview thread={thread} />}
              end={<span className="count urgent">{thread.unreadCount}</span>}
            />
          ))}
        </ItemList>
      )}
    </Section>
  );
}
