import type { ApolloClient } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { useCallback, useEffect, useMemo } from 'react';
import { toRequestError } from '../../../apollo/request-error';
import { BACKGROUND } from '../../../apollo/request-link';
import { useViewer } from '../../../apollo/viewer';
import { markSeen } from '../live/cache';
import { ThreadMarkSeenDocument } from './conversation.generated';

const RETRY_MS = 3_000;
/** In a lively group, the messages of this long share one write. */
const GATHER_MS = 3_000;
/** The request goes on after its tab has closed. */
const OUTLIVES_THE_TAB = { ...BACKGROUND, fetchOptions: { keepalive: true } };

/** With `mayWait`, a mark that closely follows another is stored together with the next. */
type MarkSeen = (seq: number, options?: { mayWait: boolean }) => void;

/** Gives a function that marks the thread as seen up to a seq: at once in this tab, and then on the server. */
export function useMarkSeen(threadId: string): MarkSeen {
  const client = useApolloClient();
  const { id: viewerId } = useViewer();
  const storer = useMemo(() => new MarkStorer(client, threadId), [client, threadId]);

  // No mark waits once the reader has left the thread or the tab.
  useEffect(() => {
    const leave = (): void => void storer.sendDue();
    document.addEventListener('visibilitychange', leave);
    window.addEventListener('pagehide', leave);
    return () => {
      document.removeEventListener('visibilitychange', leave);
      window.removeEventListener('pagehide', leave);
      leave();
    };
  }, [storer]);

  return useCallback(
    (seq, options) => {
      markSeen(client.cache, { threadId, seq }, viewerId);
      storer.add(seq, options?.mayWait ?? false);
    },
    [client, storer, threadId, viewerId],
  );
}

/** Sends the latest mark. It outlives the screen, so that a mark made offline is not lost. */
class MarkStorer {
  private due?: number;
  private underWay = 0;
  private sentAt = -Infinity;
  private mayWait = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly client: ApolloClient,
    private readonly threadId: string,
  ) {}

  add(seq: number, mayWait: boolean): void {
    this.due = seq;
    this.mayWait = mayWait;
    this.schedule();
  }

  /** It may overtake an earlier request, which is harmless: the server keeps the highest mark. */
  async sendDue(): Promise<void> {
    const { client, threadId, due: seq } = this;
    if (seq === undefined) return;
    this.due = undefined;
    this.sentAt = performance.now();
    this.underWay += 1;
    try {
      await client.mutate({
        mutation: ThreadMarkSeenDocument,
        variables: { threadId, seq },
        context: OUTLIVES_THE_TAB,
      });
    } catch (error) {
      if (!toRequestError(error).transient) return;
      this.due ??= seq;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    } finally {
      this.underWay -= 1;
      this.schedule();
    }
  }

  private schedule(): void {
    clearTimeout(this.timer);
    if (this.due === undefined || this.underWay > 0) return;
    const wait = this.mayWait ? this.sentAt + GATHER_MS - performance.now() : 0;
    if (wait > 0) this.timer = setTimeout(() => void this.sendDue(), wait);
    else void this.sendDue();
  }
}
