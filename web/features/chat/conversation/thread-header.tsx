import { Button, MenuItem } from '@blueprintjs/core';
import {
  ChevronLeftIcon,
  EditIcon,
  EyeOpenIcon,
  LogOutIcon,
  MoreIcon,
  NotificationsIcon,
  NotificationsSnoozeIcon,
  PeopleIcon,
  ShieldIcon,
} from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { t } from '../../../language/t';
import { useConfirm } from '../../../ui/dialogs/confirm';
import { Notice } from '../../../ui/feedback/notice';
import { useFormat } from '../../../ui/format';
import { useNow } from '../../../ui/hooks/use-now';
import { LinkButton } from '../../../ui/inputs/link-button';
import { useNarrowerThan } from '../../../ui/layout/breakpoints';
import { ActionMenu } from '../action-menu';
import type { ThreadSummaryFragment } from '../chat.generated';
import { threadTitle } from '../labels';
import { presenceLabel } from '../threads/contact-list';
import { ThreadAvatar } from '../threads/thread-row';
import {
  useGroupLeaveMutation,
  useLastAdultLazyQuery,
  useThreadMuteMutation,
} from './conversation.generated';
import { MembersDialog, RenameDialog } from './group-dialogs';
import { useMarkSeen } from './use-mark-seen';

interface Props {
  thread: ThreadSummaryFragment;
}

export function ThreadHeader({ thread }: Props): ReactElement {
  const narrow = useNarrowerThan('md');
  const search = useSearchParams()[0].get('search');
  const now = useNow();
  const { plain } = useFormat();
  const Heading = narrow ? 'h1' : 'h2';
  const facts = [
    thread.counterpart
      ? presenceLabel(thread.counterpart, now)
      : t('{count, plural, one {# member} other {# members}}', { count: thread.participantCount }),
    thread.followsBatch && !plain && t('Follows the batch'),
    thread.muted && t('Muted'),
  ];

  return (
    <>
      <header className="thread-header">
        {narrow && (
          <LinkButton
            variant="minimal"
            to={search ? `/chat?${new URLSearchParams({ search })}` : '/chat'}
            aria-label={t('Back to your chats')}
            icon={<ChevronLeftIcon />}
          />
        )}
        <ThreadAvatar thread={thread} />
        <div className="thread-heading">
          <Heading className="truncate">
            <bdi>{threadTitle(thread)}</bdi>
          </Heading>
          <div className="muted small truncate">{facts.filter(Boolean).join(' · ')}</div>
        </div>
        <ThreadMenu thread={thread} />
      </header>
      {thread.reviewable && (
        <div className="thread-reviewable muted small">
          <ShieldIcon size={12} />
          {t('To keep students safe, admins can read this chat.')}
        </div>
      )}
    </>
  );
}

function ThreadMenu({ thread }: Props): ReactElement {
  const { id: threadId, name, muted, canManage, canLeave, followsBatch } = thread;
  const [dialog, setDialog] = useState<'members' | 'rename'>();
  const [mute] = useThreadMuteMutation({ variables: { threadId, muted: !muted } });
  const [leaveGroup] = useGroupLeaveMutation({ variables: { threadId } });
  const [askIfLastAdult] = useLastAdultLazyQuery({ fetchPolicy: 'network-only' });
  const markSeen = useMarkSeen(threadId);
  const confirm = useConfirm();
  const navigate = useNavigate();
  const close = (): void => setDialog(undefined);

  async function leave(): Promise<void> {
    const { data } = await askIfLastAdult({ variables: { id: threadId } });
    const confirmed = await confirm({
      title: t('Leave {thread}?', { thread: threadTitle(thread) }),
      message: (
        <div className="stack">
          {data?.thread?.viewerIsLastAdult && (
            <Notice tone="warning" title={t('You are the last member of staff here')}>
              {t('If you leave, the group pauses: its students cannot write until an admin adds someone.')}
            </Notice>
          )}
          <span>{t('You will no longer see its messages, unless someone adds you again.')}</span>
        </div>
      ),
      confirmLabel: t('Leave', { context: 'leave a group' }),
      danger: true,
    });
    if (!confirmed) return;
    await leaveGroup();
    await navigate('/chat');
  }

  return (
    <>
      {name !== null && (
        <Button
          variant="minimal"
          aria-label={t('Members')}
          title={t('Members')}
          icon={<PeopleIcon />}
          onClick={() => setDialog('members')}
        />
      )}
      <ActionMenu button={<Button variant="minimal" aria-label={t('Chat options')} icon={<MoreIcon />} />}>
        <MenuItem
          icon={muted ? <NotificationsIcon /> : <NotificationsSnoozeIcon />}
          text={muted ? t('Unmute') : t('Mute')}
          onClick={() => void mute()}
        />
        {thread.unreadCount > 0 && (
          <MenuItem
            icon={<EyeOpenIcon />}
            text={t('Mark as read')}
            onClick={() => markSeen(thread.lastSeq)}
          />
        )}
        {canManage && !followsBatch && (
          <MenuItem icon={<EditIcon />} text={t('Rename')} onClick={() => setDialog('rename')} />
        )}
        {canLeave && (
          <MenuItem icon={<LogOutIcon />} intent="danger" text={t('Leave group')} onClick={leave} />
        )}
      </ActionMenu>
      {dialog === 'members' && <MembersDialog thread={thread} onClose={close} />}
      {dialog === 'rename' && <RenameDialog thread={thread} onClose={close} />}
    </>
  );
}
