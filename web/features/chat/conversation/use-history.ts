import { useApolloClient, useFragment } from '@apollo/client/react';
import { useEffect, useMemo, useState } from 'react';
import { toRequestError } from '../../../apollo/request-error';
import { BACKGROUND } from '../../../apollo/request-link';
import { ThreadHistoryFragmentDoc, type ChatMessageFragment } from '../chat.generated';
import { ThreadStretchDocument } from './conversation.generated';

const PAGE = 50;
const AROUND_THE_ANCHOR = 30;
const RETRY_MS = 3_000;

/** Seqs, both included. */
interface Range {
  from: number;
  to: number;
}

interface History {
  /** Without gaps. Undefined until those around the anchor have loaded. */
  messages?: ChatMessageFragment[];
  hasNewer: boolean;
  /** Why loading fails. It is tried again meanwhile. */
  problem?: string;
  loadOlder: () => void;
  loadNewer: () => void;
}

/** The unbroken run of messages that holds `seq`. */
function runAround(messages: readonly ChatMessageFragment[], seq: number): ChatMessageFragment[] {
  const at = messages.findIndex((message) => message.seq === seq);
  return at < 0 ? [] : messages.filter((message, index) => message.seq - seq === index - at);
}

/** The next seqs to fetch so that the run covers what is wanted. */
function missingFrom(run: readonly ChatMessageFragment[], wanted: Range): Range | undefined {
  const from = run[0]?.seq;
  const to = run.at(-1)?.seq;
  if (from === undefined || to === undefined) return wanted.to >= wanted.from ? wanted : undefined;
  if (from > wanted.from) return { from: Math.max(wanted.from, from - 2 * PAGE), to: from - 1 };
  return to < wanted.to ? { from: to + 1, to: Math.min(wanted.to, to + 2 * PAGE) } : undefined;
}

/**
 * A window on a thread that starts around `anchor` and grows in both directions. It fetches whatever the cache
 * lacks of it, so a thread with thousands unread opens as fast as any other, and a cleared cache refills itself.
 */
export function useHistory(thread: { id: string; lastSeq: number }, anchor: number): History {
  const [opening] = useState<Range>({
    from: Math.max(1, anchor - AROUND_THE_ANCHOR),
    to: Math.min(thread.lastSeq, anchor + AROUND_THE_ANCHOR),
  });
  const [from, setFrom] = useState(opening.from);
  const [to, setTo] = useState(opening.to);

  const history = useFragment({
    fragment: ThreadHistoryFragmentDoc,
    fragmentName: 'ThreadHistory',
    from: { __typename: 'Thread', id: thread.id },
  });
  const cached = history.complete ? history.data.messages : undefined;
  const run = useMemo(() => runAround(cached ?? [], Math.max(anchor, 1)), [cached, anchor]);
  const stillOpening = missingFrom(run, opening);
  const problem = useFetched(thread.id, stillOpening ?? missingFrom(run, { from, to }));

  const firstSeq = run[0]?.seq ?? 1;
  const lastSeq = run.at(-1)?.seq ?? 0;
  const newestSeq = Math.max(thread.lastSeq, cached?.at(-1)?.seq ?? 0);
  return {
    messages: stillOpening ? undefined : run,
    hasNewer: lastSeq < newestSeq,
    problem,
    loadOlder: () => setFrom(Math.max(1, firstSeq - PAGE)),
    loadNewer: () => setTo(Math.min(newestSeq, lastSeq + PAGE)),
  };
}

/** Fetches a range into the cache, until it stops being asked for. */
function useFetched(id: string, range: Range | undefined): string | undefined {
  const client = useApolloClient();
  const [problem, setProblem] = useState<string>();
  const { from, to } = range ?? {};

  useEffect(() => {
    setProblem(undefined);
    if (from === undefined || to === undefined) return;
    const variables = { id, last: to - from + 1, beforeSeq: to + 1 };
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;

    async function fetchRange(): Promise<void> {
      try {
        await client.query({
          query: ThreadStretchDocument,
          variables,
          fetchPolicy: 'network-only',
          context: BACKGROUND,
        });
      } catch (error) {
        if (wanted) setProblem(toRequestError(error).message);
      }
      // Also after a success: a Reset that overtook the answer clears it from the cache again.
      if (wanted) timer = setTimeout(() => void fetchRange(), RETRY_MS);
    }

    void fetchRange();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [client, id, from, to]);

  return problem;
}
