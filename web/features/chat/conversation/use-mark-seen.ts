import type { ApolloClient } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { useMemo } from 'react';
import { toRequestError } from '../../../apollo/request-error';
import { BACKGROUND } from '../../../apollo/request-link';
import { useViewer } from '../../../apollo/viewer';
import { markSeen } from '../live/cache';
import { ThreadMarkSeenDocument } from './conversation.generated';

const RETRY_MS = 3_000;

/** Gives a function that marks the thread as seen up to a seq: at once in this tab, and then on the server. */
export function useMarkSeen(threadId: string): (seq: number) => void {
  const client = useApolloClient();
  const { id: viewerId } = useViewer();

  return useMemo(() => {
    const store = markStorer(client, threadId);
    return (seq) => {
      markSeen(client.cache, { threadId, seq }, viewerId);
      void store(seq);
    };
  }, [client, threadId, viewerId]);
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
