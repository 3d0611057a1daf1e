import { Button } from '@blueprintjs/core';
import { ArrowDownIcon, ChatIcon } from '@blueprintjs/icons';
import { useEffect, useRef, useState, type MutableRefObject, type ReactElement } from 'react';
import { Virtuoso, type IndexLocationWithAlign } from 'react-virtuoso';
import { Empty, Skeleton } from '../../../ui/feedback/loaded';
import { formatCount } from '../../../ui/format';
import type { ChatMessageFragment, ThreadSummaryFragment } from '../chat.generated';
import { useUnsent, type Unsent } from '../sending/outbox';
import { useTabVisible } from '../use-tab-visible';
import type { MessageActions } from './message-menu';
import { MessageRow, UnsentRow } from './message-row';
import { useFollowEnd } from './use-follow-end';
import { useHistory } from './use-history';
import { useMarkSeen } from './use-mark-seen';

/** The first unread message, the last one, or a seq. */
export type Place = 'unread' | 'end' | number;

interface HistoryProps {
  thread: ThreadSummaryFragment;
  place: Place;
  /** Opening a thread counts as seeing what it held then. What comes later is seen by reaching it. */
  openedAtSeq: number;
  /** Kept up to date for the parent, which must not be drawn again at each scroll. */
  readingAt: MutableRefObject<Place>;
  actions: MessageActions & { goTo: (place: Place) => void };
}

interface Opening {
  anchor: number;
  align: 'start' | 'center' | 'end';
}

type Row = { id: string } & (
  { message: ChatMessageFragment; previous?: ChatMessageFragment } | { unsent: Unsent }
);

function openingOf({ lastSeq, seenSeq, unreadCount }: ThreadSummaryFragment, place: Place): Opening {
  if (typeof place === 'number') return { anchor: Math.min(Math.max(place, 1), lastSeq), align: 'center' };
  if (place === 'unread' && unreadCount > 0) return { anchor: seenSeq + 1, align: 'start' };
  return { anchor: lastSeq, align: 'end' };
}

function toRows(messages: ChatMessageFragment[], unsent: Unsent[]): Row[] {
  const sent = messages.map((message, index) => ({ id: message.id, message, previous: messages[index - 1] }));
  const waiting = unsent.filter(({ id }) => !messages.some((message) => message.id === id));
  return [
    // A row's height depends on the one before it, so one shown without that would jump when older ones load.
    ...sent.filter(({ message, previous }) => previous ?? message.seq === 1),
    ...waiting.map((one) => ({ id: one.id, unsent: one })),
  ];
}

export function History(props: HistoryProps): ReactElement {
  const { thread, place } = props;
  const [opening] = useState(() => openingOf(thread, place));
  const history = useHistory(thread, opening.anchor);

  return (
    <div className="chat-history">
      {history.messages ? (
        <Rows {...props} {...history} messages={history.messages} opening={opening} />
      ) : (
        <Skeleton />
      )}
      {history.problem && (
        <div className="chat-history-problem tone-warning small" role="status">
          {history.problem}
        </div>
      )}
    </div>
  );
}

type RowsProps = HistoryProps &
  ReturnType<typeof useHistory> & { messages: ChatMessageFragment[]; opening: Opening };

function Rows(props: RowsProps): ReactElement {
  const { thread, place, readingAt, actions, messages, hasNewer, loadOlder, loadNewer, opening } = props;
  const unsent = useUnsent(thread.id);
  const rows = toRows(messages, hasNewer ? [] : unsent);
  const firstSeq = rows[0] && 'message' in rows[0] ? rows[0].message.seq : 1;

  const [start] = useState<IndexLocationWithAlign>(() =>
    opening.align === 'end'
      ? { index: 'LAST', align: 'end' }
      : { index: opening.anchor - firstSeq, align: opening.align },
  );
  const [showsBottom, setShowsBottom] = useState(true);
  const { following, scrollerRef, keepUp } = useFollowEnd({
    initially: opening.align === 'end',
    complete: !hasNewer,
    lastRowKey: rows.at(-1)?.id,
  });

  const atTheEnd = following || (showsBottom && !hasNewer);
  const middleSeq = useRef(opening.anchor);
  function notePlace(): void {
    readingAt.current = atTheEnd ? 'end' : middleSeq.current;
  }

  useEffect(() => {
    notePlace();
    // Whoever follows the end must not be left behind a gap, as when one's own message overtakes another's.
    if (following && hasNewer) loadNewer();
  });

  const visible = useTabVisible();
  const seenTo = atTheEnd ? thread.lastSeq : props.openedAtSeq;
  useMarkSeen(thread, visible ? seenTo : undefined);

  const [firstUnread, setFirstUnread] = useState(opening.align === 'start' ? opening.anchor : undefined);
  const missedFrom = thread.unreadCount > 0 && !(visible && atTheEnd) ? thread.seenSeq + 1 : undefined;
  if (missedFrom && missedFrom !== firstUnread) setFirstUnread(missedFrom);

  if (rows.length === 0) {
    return (
      <Empty icon={<ChatIcon />} title="No messages yet">
        {!thread.closedReason && 'Write the first one below.'}
      </Empty>
    );
  }

  function renderRow(_index: number, row: Row): ReactElement {
    if ('unsent' in row) return <UnsentRow unsent={row.unsent} />;
    return (
      <MessageRow
        message={row.message}
        previous={row.previous}
        inGroup={thread.name !== null}
        firstUnread={row.message.seq === firstUnread}
        highlighted={row.message.seq === place}
        actions={actions}
      />
    );
  }

  return (
    <>
      <Virtuoso
        role="group"
        aria-label="Messages"
        data={rows}
        firstItemIndex={firstSeq}
        initialTopMostItemIndex={start}
        computeItemKey={(_index, row) => row.id}
        itemContent={renderRow}
        alignToBottom
        increaseViewportBy={400}
        skipAnimationFrameInResizeObserver
        startReached={loadOlder}
        endReached={loadNewer}
        rangeChanged={({ startIndex, endIndex }) => {
          middleSeq.current = Math.round((startIndex + endIndex) / 2);
          notePlace();
        }}
        atBottomThreshold={40}
        atBottomStateChange={setShowsBottom}
        scrollerRef={scrollerRef}
        totalListHeightChanged={keepUp}
      />
      {!atTheEnd && (
        <Button
          className="chat-to-end"
          intent={thread.unreadCount > 0 ? 'primary' : 'none'}
          icon={<ArrowDownIcon />}
          text={thread.unreadCount > 0 ? formatCount(thread.unreadCount, 'new message') : 'Latest'}
          onClick={() => actions.goTo('end')}
        />
      )}
    </>
  );
}
