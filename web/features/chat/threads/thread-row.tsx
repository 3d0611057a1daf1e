import { NotificationsSnoozeIcon, PeopleIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useViewer } from '../../../apollo/viewer';
import { Avatar } from '../../../ui/avatar';
import { classNames } from '../../../ui/class-names';
import { useFormat, type Format } from '../../../ui/format';
import { useNow } from '../../../ui/use-now';
import type { ThreadSummaryFragment } from '../chat.generated';
import { gist, threadTitle } from '../labels';
import { isOnline } from '../live/presence';
import { useDraft } from '../sending/drafts';
import { useUnsent } from '../sending/outbox';
import './thread-row.css';

interface Props {
  thread: ThreadSummaryFragment;
}

/** The time for today, and otherwise the day. */
export function shortMoment(format: Format, instant: string): string {
  const day = format.dayLabel(instant);
  if (day === 'Today') return format.time(instant);
  return day === 'Yesterday' ? day : format.date(instant);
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
  if (!lastMessage) return <span className="chat-preview">No messages yet</span>;
  const writer = lastMessage.sender.id === viewer.id ? 'You' : name && lastMessage.sender.name;
  return (
    <span className="chat-preview">
      {writer && (
        <span className="chat-preview-writer">
          <bdi>{writer}</bdi>:
        </span>
      )}
      <bdi className="truncate">{gist(lastMessage)}</bdi>
    </span>
  );
}

export function ThreadRow({ thread, to, open }: Props & { to: string; open: boolean }): ReactElement {
  const format = useFormat();
  const draft = useDraft(thread.id);
  const stuck = useUnsent(thread.id).find((unsent) => unsent.problem);
  const unfinished =
    (stuck && { label: stuck.refused ? 'Not sent' : 'Waiting', ...stuck }) ??
    (!open && draft.text && { label: 'Draft', ...draft });

  return (
    <li>
      <Link className="chat-row" to={to} aria-current={open ? 'page' : undefined}>
        <ThreadAvatar thread={thread} />
        <span className={classNames('chat-row-title truncate', thread.unreadCount > 0 && 'unread')}>
          <bdi>{threadTitle(thread)}</bdi>
        </span>
        <span className="chat-row-time muted">{shortMoment(format, thread.activeAt)}</span>
        <span className="chat-row-detail muted small">
          {unfinished ? (
            <span className="chat-preview">
              <span className="chat-problem nowrap">{unfinished.label}:</span>
              <bdi className="truncate">{unfinished.text}</bdi>
            </span>
          ) : (
            <ThreadPreview thread={thread} />
          )}
          {thread.muted && <NotificationsSnoozeIcon size={12} title="Muted" />}
          {thread.unreadCount > 0 && (
            <span className={classNames('count', !thread.muted && 'urgent')}>
              {thread.unreadCount}
              <span className="visually-hidden"> unread</span>
            </span>
          )}
        </span>
      </Link>
    </li>
  );
}
