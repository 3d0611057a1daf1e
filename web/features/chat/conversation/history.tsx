import { Button } from '@blueprintjs/core';
import { ArrowDownIcon, ArrowUpIcon, ChatIcon } from '@blueprintjs/icons';
import { useEffect, useId, useLayoutEffect, useState, type MutableRefObject, type ReactElement } from 'react';
import { Virtuoso } from 'react-virtuoso';
import { t } from '../../../language/t';
import { Empty, Skeleton } from '../../../ui/feedback/loaded';
import type { ChatMessageFragment, ThreadSummaryFragment } from '../chat.generated';
import { useUnsent, type Unsent } from '../sending/unsent';
import type { MessageActions } from './message-menu';
import { MessageRow, UnsentRow } from './message-row';
import { useFollowEnd } from './use-follow-end';
import { AROUND_THE_ANCHOR, useHistory } from './use-history';
import { useReading } from './use-reading';
import { useShownSeqs } from './use-shown-seqs';

/** Where the history opens: at the first unread message, the last one, or a seq. */
export type Destination = 'unread' | 'end' | number;

interface HistoryProps {
  thread: ThreadSummaryFragment;
  destination: Destination;
  /** Kept up to date for the parent, which must not be drawn again at each scroll. */
  atTheEndRef: MutableRefObject<boolean>;
  actions: MessageActions & { goTo: (destination: Destination) => void };
}

interface Opening {
  anchor: number;
  align: 'start' | 'center' | 'end';
}

type Row = { id: string } & (
  { message: ChatMessageFragment; previous?: ChatMessageFragment } | { unsent: Unsent }
);

function openingOf(
  { lastSeq, seenSeq, unreadCount }: ThreadSummaryFragment,
  destination: Destination,
): Opening {
  if (typeof destination === 'number') {
    return { anchor: Math.min(Math.max(destination, 1), lastSeq), align: 'center' };
  }
  if (destination === 'unread' && unreadCount > 0) return { anchor: seenSeq + 1, align: 'start' };
  return { anchor: lastSeq, align: 'end' };
}

function openingTop(list: HTMLElement, { anchor, align }: Opening): number {
  const row = list.querySelector(`[data-item-index="${anchor}"]`)?.getBoundingClientRect();
  if (!row || align === 'end') return list.scrollHeight;
  const spaceAbove = align === 'center' ? (list.clientHeight - row.height) / 2 : 0;
  return list.scrollTop + row.top - list.getBoundingClientRect().top - spaceAbove;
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
  const { thread, destination } = props;
  const [opening] = useState(() => openingOf(thread, destination));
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
  const { thread, destination, atTheEndRef, actions, messages, hasNewer, loadOlder, loadNewer, opening } =
    props;
  const unsent = useUnsent(thread.id);
  const rows = toRows(messages, hasNewer ? [] : unsent);
  const firstSeq = rows[0] && 'message' in rows[0] ? rows[0].message.seq : 1;

  // The list's own way to open at a row hides it for a fifth of a second. So the first rows are all drawn at
  // once, and scrolled before the browser paints.
  const listId = useId();
  const [drawnAtOnce] = useState(Math.min(rows.length, 2 * AROUND_THE_ANCHOR + 1));
  useLayoutEffect(() => {
    const list = document.getElementById(listId);
    if (list) list.scrollTop = openingTop(list, opening);
  }, [listId, opening]);

  const [showsBottom, setShowsBottom] = useState(true);
  const { following, scroller, scrollerRef, keepUp } = useFollowEnd({
    initially: opening.align === 'end',
    complete: !hasNewer,
    lastRowKey: rows.at(-1)?.id,
  });

  const atTheEnd = following || (showsBottom && !hasNewer);
  const shown = useShownSeqs(scroller);
  const { dividerSeq, unreadAbove } = useReading(thread, {
    shown,
    atTheEnd,
    jumpedToEnd: destination === 'end',
  });

  useEffect(() => {
    atTheEndRef.current = atTheEnd;
    // One's own message can arrive before an earlier one of someone else's, which leaves a gap to fetch.
    if (following && hasNewer) loadNewer();
  });

  if (rows.length === 0) {
    return (
      <Empty icon={<ChatIcon />} title={t('No messages yet')}>
        {!thread.closedReason && t('Write the first one below.')}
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
        firstUnread={row.message.seq === dividerSeq}
        highlighted={row.message.seq === destination}
        actions={actions}
      />
    );
  }

  return (
    <>
      <Virtuoso
        id={listId}
        role="group"
        aria-label={t('Messages')}
        data={rows}
        firstItemIndex={firstSeq}
        initialItemCount={drawnAtOnce}
        computeItemKey={(_index, row) => row.id}
        itemContent={renderRow}
        alignToBottom
        increaseViewportBy={400}
        skipAnimationFrameInResizeObserver
        startReached={loadOlder}
        endReached={loadNewer}
        atBottomThreshold={40}
        atBottomStateChange={setShowsBottom}
        scrollerRef={scrollerRef}
        totalListHeightChanged={keepUp}
      />
      {(!atTheEnd || unreadAbove) && (
        <Button
          className="chat-to-end"
          intent={thread.unreadCount > 0 ? 'primary' : 'none'}
          icon={unreadAbove ? <ArrowUpIcon /> : <ArrowDownIcon />}
          text={
            thread.unreadCount > 0
              ? t('{count, plural, one {# new message} other {# new messages}}', {
                  count: thread.unreadCount,
                })
              : t('Latest')
          }
          onClick={() => actions.goTo(unreadAbove ? 'unread' : 'end')}
        />
      )}
    </>
  );
}
