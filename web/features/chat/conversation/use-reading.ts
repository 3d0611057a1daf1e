import { useEffect, useState } from 'react';
import type { ThreadSummaryFragment } from '../chat.generated';
import { useTabVisible } from '../use-tab-visible';
import type { SeqRange } from './use-history';
import { useMarkSeen } from './use-mark-seen';

/** A quick scroll or a burst of messages can carry this many past between two frames. */
const SKIMMED_AT_MOST = 50;

interface Options {
  shown: SeqRange | undefined;
  atTheEnd: boolean;
  /** The reader chose to go to the last message, leaving the rest unread behind them. */
  jumpedToEnd: boolean;
}

interface Reading {
  /** The message above which the "New messages" line is drawn. It stays put while they are read. */
  dividerSeq: number | undefined;
  /** Whether unread messages lie above the view. */
  unreadAbove: boolean;
}

/**
 * Marks messages as seen as they are shown in a visible tab. The mark covers everything before it, so it waits while
 * unread messages lie above the view, as after opening a search result or returning to a tab that was hidden.
 */
export function useReading(
  thread: ThreadSummaryFragment,
  { shown, atTheEnd, jumpedToEnd }: Options,
): Reading {
  const visible = useTabVisible();
  const markSeen = useMarkSeen(thread.id);
  const hasUnread = thread.unreadCount > 0;
  const firstUnread = thread.seenSeq + 1;

  const [maySkip, setMaySkip] = useState(jumpedToEnd ? Infinity : 0);
  const unreadAbove = hasUnread && shown !== undefined && shown.from > firstUnread + maySkip;
  const seenTo = visible && !unreadAbove ? shown?.to : undefined;
  // A direct message rings the bell, and may be pushed, until it is marked.
  const mayWait = atTheEnd && !thread.counterpart;

  useEffect(() => {
    if (seenTo !== undefined && seenTo >= firstUnread) markSeen(seenTo, { mayWait });
    if (seenTo !== undefined) setMaySkip(SKIMMED_AT_MOST);
    if (!visible) setMaySkip(0);
  }, [seenTo, firstUnread, visible, mayWait, markSeen]);

  const [divider, setDivider] = useState({ hasUnread, seq: hasUnread ? firstUnread : undefined });
  if (hasUnread !== divider.hasUnread) {
    const missed = hasUnread && !(visible && atTheEnd);
    setDivider({ hasUnread, seq: missed ? firstUnread : divider.seq });
  }

  return { dividerSeq: divider.seq, unreadAbove };
}
