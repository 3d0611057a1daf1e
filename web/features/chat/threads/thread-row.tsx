import { NotificationsSnoozeIcon, PeopleIcon } from '@blueprintjs/icons';
import { memo, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useRecoilValue } from 'recoil';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { classNames } from '../../../ui/class-names';
import { Avatar } from '../../../ui/display/avatar';
import { useFormat, type Format } from '../../../ui/format';
import { useNow } from '../../../ui/hooks/use-now';
import { activeThreadState } from '../active-thread';
import type { ThreadSummaryFragment } from '../chat.generated';
import { fileNames, gist, threadTitle } from '../labels';
import { isOnline } from '../live/presence';
import { useDraft } from '../sending/drafts';
import { useStuck } from '../sending/unsent';
import './thread-row.css';

interface Props {
  thread: ThreadSummaryFragment;
}

/** The time for today, and otherwise the day. */
export function shortMoment(format: Format, instant: string): string {
  const day = format.dayLabel(instant);
  if (day === t('Today')) return format.time(instant);
  return day === t('Yesterday') ? day : format.date(instant);
}

export function ThreadAvatar({ thread: { counterpart } }: Props): ReactElement {
  const now = useNow();
  if (counterpart) return <Avatar person={counterpart} online={isOnline(counterpart, now)} />;
  return (
    <span className="avatar tone-neutral" aria-hidden>
      <PeopleIcon />
    </span>
  );
}

export function ThreadPreview({ thread: { name, lastMessage } }: Props): ReactElement {
  const viewer = useViewer();
  if (!lastMessage) return <span className="chat-preview">{t('No messages yet')}</span>;
  const writer = lastMessage.sender.id === viewer.id ? t('You') : name && lastMessage.sender.name;
  return (
    <span className="chat-preview">
      {writer && (
        <span className="chat-preview-writer">
          <bdi className="truncate">{writer}</bdi>:
        </span>
      )}
      <bdi className="truncate">{gist(lastMessage)}</bdi>
    </span>
  );
}

export function ThreadRows({ threads }: { threads: readonly ThreadSummaryFragment[] }): ReactElement {
  const activeId = useRecoilValue(activeThreadState);
  return (
    <ul className="chat-rows" aria-label={t('Chats')}>
      {threads.map((thread) => (
        <ThreadRow key={thread.id} thread={thread} open={thread.id === activeId} />
      ))}
    </ul>
  );
}

const ThreadRow = memo(function ThreadRow({ thread, open }: Props & { open: boolean }): ReactElement {
  const format = useFormat();
  const draft = useDraft(thread.id);
  const stuck = useStuck(thread.id);
  const unfinished =
    (stuck && { label: stuck.refused ? t('Not sent') : t('Waiting'), ...stuck }) ??
    (!open && (draft.text || draft.attachments?.length) && { label: t('Draft'), ...draft });

  return (
    <li>
      <Link className="chat-row" to={`/chat/${thread.id}`} aria-current={open ? 'page' : undefined}>
        <ThreadAvatar thread={thread} />
        <span className={classNames('chat-row-title truncate', thread.unreadCount > 0 && 'unread')}>
          <bdi>{threadTitle(thread)}</bdi>
        </span>
        <span className="chat-row-time muted">{shortMoment(format, thread.activeAt)}</span>
        <span className="chat-row-detail muted small">
          {unfinished ? (
            <span className="chat-preview">
              <span className="chat-problem nowrap">{unfinished.label}:</span>
              <bdi className="truncate">{unfinished.text || fileNames(unfinished.attachments)}</bdi>
            </span>
          ) : (
            <ThreadPreview thread={thread} />
          )}
          {thread.muted && <NotificationsSnoozeIcon size={12} title={t('Muted')} />}
          {thread.unreadCount > 0 && (
            <span className={classNames('count', !thread.muted && 'urgent')}>
              {thread.unreadCount}
              <span className="visually-hidden"> {t('unread')}</span>
            </span>
          )}
        </span>
      </Link>
    </li>
  );
});
