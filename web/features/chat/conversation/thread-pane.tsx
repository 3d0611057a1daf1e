import { ChatIcon } from '@blueprintjs/icons';
import { useCallback, useMemo, useRef, useState, type ReactElement } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import { t } from '../../../language/t';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { Notice } from '../../../ui/feedback/notice';
import { useStableCallback } from '../../../ui/hooks/use-stable-callback';
import { LinkButton } from '../../../ui/inputs/link-button';
import { useChatThreadQuery, type ChatMessageFragment, type ThreadSummaryFragment } from '../chat.generated';
import { QUIET_WHILE_OFFLINE, useRecovery } from '../live/use-recovery';
import { Composer } from '../sending/composer';
import { useChangeDraft } from '../sending/drafts';
import { MessageEditor } from '../sending/message-editor';
import { useUnsent } from '../sending/unsent';
import { History, type Destination } from './history';
import { useMessageDialogs } from './message-dialogs';
import { UnsentRow } from './message-row';
import { StatusLine } from './status-line';
import { ThreadHeader } from './thread-header';
import './thread-pane.css';

export function ThreadPane({ threadId }: { threadId: string }): ReactElement {
  const query = useChatThreadQuery({ variables: { id: threadId }, context: QUIET_WHILE_OFFLINE });
  useRecovery(query);
  return (
    <section className="thread-pane" aria-label={t('Conversation')}>
      <Loaded query={query}>
        {({ thread }) => (thread ? <Conversation thread={thread} /> : <Unavailable threadId={threadId} />)}
      </Loaded>
    </section>
  );
}

function Conversation({ thread }: { thread: ThreadSummaryFragment }): ReactElement {
  const [destination, goTo] = useDestination();
  const [editing, setEditing] = useState<ChatMessageFragment>();
  const changeDraft = useChangeDraft(thread.id);
  const [dialog, dialogActions] = useMessageDialogs();
  const atTheEndRef = useRef(false);

  // These keep their identity, so that a new message draws neither the earlier ones nor the composer again.
  const reply = useStableCallback((message: ChatMessageFragment) => {
    setEditing(undefined);
    changeDraft({ replyToId: message.id });
  });
  const showTheEnd = useStableCallback(() => {
    if (!atTheEndRef.current) goTo('end');
  });
  const actions = useMemo(
    () => ({ ...dialogActions, goTo, ...(!thread.closedReason && { reply, edit: setEditing }) }),
    [dialogActions, goTo, reply, thread.closedReason],
  );

  return (
    <>
      <ThreadHeader thread={thread} />
      <History
        key={destination.visit}
        thread={thread}
        destination={destination.at}
        atTheEndRef={atTheEndRef}
        actions={actions}
      />
      <StatusLine thread={thread} onShowReaders={dialogActions.showReaders} />
      {thread.closedReason && (
        <div className="composer">
          <Notice>{thread.closedReason}</Notice>
        </div>
      )}
      {!thread.closedReason &&
        (editing ? (
          <MessageEditor key={editing.id} message={editing} onDone={() => setEditing(undefined)} />
        ) : (
          <Composer threadId={thread.id} onSent={showTheEnd} />
        ))}
      {dialog}
    </>
  );
}

/** Where the history opens. Each `visit` lays it out afresh, even at the same destination. */
function useDestination(): [{ at: Destination; visit: number }, (at: Destination) => void] {
  const [params] = useSearchParams();
  const linked = Math.trunc(Number(params.get('at'))) || undefined;
  const [destination, setDestination] = useState<{ at: Destination; visit: number }>({
    at: linked ?? 'unread',
    visit: 0,
  });
  const goTo = useCallback(
    (at: Destination) => setDestination(({ visit }) => ({ at, visit: visit + 1 })),
    [],
  );

  // Typing in the search box also navigates, and keeps `at`. Only a link to a message carries state.
  const location = useLocation();
  const [followed, setFollowed] = useState({ key: location.key, linked });
  if (location.key !== followed.key) {
    setFollowed({ key: location.key, linked });
    if (linked && (location.state || linked !== followed.linked)) goTo(linked);
  }

  return [destination, goTo];
}

/** What was waiting to be sent stays in sight, to be copied or discarded. */
function Unavailable({ threadId }: { threadId: string }): ReactElement {
  const unsent = useUnsent(threadId);
  return (
    <div className="chat-blank">
      <Empty
        icon={<ChatIcon />}
        title={t('You are not in this chat')}
        action={<LinkButton to="/chat" text={t('Back to your chats')} />}
      >
        {t('You may have left it, or been removed from it.')}
      </Empty>
      {unsent.map((one) => (
        <UnsentRow key={one.id} unsent={one} />
      ))}
    </div>
  );
}
