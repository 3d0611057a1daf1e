import type { ApolloClient } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { useEffect, useMemo } from 'react';
import { toRequestError } from '../../../apollo/request-error';
import { BACKGROUND } from '../../../apollo/request-link';
import type { ThreadProgressFragment } from '../chat.generated';
import { markSeen } from '../live/cache';
import { ThreadMarkSeenDocument } from './conversation.generated';

const RETRY_MS = 3_000;

/** Marks the thread as seen up to `seq`: at once in this tab, and then on the server, for all others. */
export function useMarkSeen({ id, seenSeq }: ThreadProgressFragment, seq: number | undefined): void {
  const client = useApolloClient();
  const store = useMemo(() => markStorer(client, id), [client, id]);

  useEffect(() => {
    if (seq === undefined || seq <= seenSeq) return;
    markSeen(client.cache, id, seq);
    void store(seq);
  }, [client, id, seenSeq, seq, store]);
}

/** One request at a time, with the latest mark. It outlives the screen, so that a mark made offline is not lost. */
function markStorer(client: ApolloClient, threadId: string): (seq: number) => Promise<void> {
  let due: number | undefined;
  let busy = false;

  return async (mark) => {
    due = mark;
    if (busy) return;
    busy = true;
    while (due !== undefined) {
      const seq: number = due;
      due = undefined;
      try {
        await client.mutate({
          mutation: ThreadMarkSeenDocument,
          variables: { threadId, seq },
          context: BACKGROUND,
        });
      } catch (error) {
        if (!toRequestError(error).transient) break;
        due ??= seq;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    busy = false;
  };
}
