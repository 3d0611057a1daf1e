import { ChatIcon } from '@blueprintjs/icons';
import { useCallback, useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useStreamEvents } from '../../../live/hooks';
import { Empty, Loaded } from '../../../ui/feedback/loaded';
import { Notice } from '../../../ui/feedback/notice';
import { useStableCallback } from '../../../ui/hooks/use-stable-callback';
import { LinkButton } from '../../../ui/inputs/link-button';
import { useChatThreadQuery, type ChatMessageFragment, type ThreadSummaryFragment } from '../chat.generated';
import { chatStream } from '../live/stream';
import { Composer } from '../sending/composer';
import { useChangeDraft } from '../sending/drafts';
import { MessageEditor } from '../sending/message-editor';
import { useUnsent } from '../sending/outbox';
import { History, type Place } from './history';
import { useMessageDialogs } from './message-dialogs';
import { UnsentRow } from './message-row';
import { StatusLine } from './status-line';
import { ThreadHeader } from './thread-header';
import './thread-pane.css';

export function ThreadPane({ threadId }: { threadId: string }): ReactElement {
  const query = useChatThreadQuery({ variables: { id: threadId } });
  return (
    <section className="thread-pane" aria-label="Conversation">
      <Loaded query={query}>
        {({ thread }) => (thread ? <Conversation thread={thread} /> : <Unavailable threadId={threadId} />)}
      </Loaded>
    </section>
  );
}

function Conversation({ thread }: { thread: ThreadSummaryFragment }): ReactElement {
  const [place, goTo] = usePlace();
  const [openedAtSeq] = useState(thread.lastSeq);
  const [editing, setEditing] = useState<ChatMessageFragment>();
  const changeDraft = useChangeDraft(thread.id);
  const [dialog, dialogActions] = useMessageDialogs();
  const readingAt = useRef<Place>('unread');

  // A Reset empties the cached history, which is then laid out again where the reader was.
  useStreamEvents(chatStream, (event) => {
    if (event.__typename === 'Reset') goTo(readingAt.current === 'end' ? 'unread' : readingAt.current);
  });

  // These keep their identity, so that a new message draws neither the earlier ones nor the composer again.
  const reply = useStableCallback((message: ChatMessageFragment) => {
    setEditing(undefined);
    changeDraft({ replyToId: message.id });
  });
  const showTheEnd = useStableCallback(() => {
    if (readingAt.current !== 'end') goTo('end');
  });
  const actions = useMemo(
    () => ({ ...dialogActions, goTo, ...(!thread.closedReason && { reply, edit: setEditing }) }),
    [dialogActions, goTo, reply, thread.closedReason],
  );

  return (
    <>
      <ThreadHeader thread={thread} />
      <History
        key={place.visit}
        thread={thread}
        place={place.at}
        openedAtSeq={openedAtSeq}
        readingAt={readingAt}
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

/** Where the history opens. Each visit to a place lays it out afresh, around that place. */
function usePlace(): [{ at: Place; visit: number }, (at: Place) => void] {
  const [params] = useSearchParams();
  const linked = Math.trunc(Number(params.get('at'))) || undefined;
  const [place, setPlace] = useState<{ at: Place; visit: number }>({ at: linked ?? 'unread', visit: 0 });
  const goTo = useCallback((at: Place) => setPlace(({ visit }) => ({ at, visit: visit + 1 })), []);

  useEffect(() => {
    if (linked) setPlace((now) => (now.at === linked ? now : { at: linked, visit: now.visit + 1 }));
  }, [linked]);

  return [place, goTo];
}

/** What was waiting to be sent stays in sight, to be copied or discarded. */
function Unavailable({ threadId }: { threadId: string }): ReactElement {
  const unsent = useUnsent(threadId);
  return (
    <div className="chat-blank">
      <Empty
        icon={<ChatIcon />}
        title="You are not in this chat"
        action={<LinkButton to="/chat" text="Back to your chats" />}
      >
        You may have left it, or been removed from it.
      </Empty>
      {unsent.map((one) => (
        <UnsentRow key={one.id} unsent={one} />
      ))}
    </div>
  );
}
