import { useApolloClient, useFragment } from '@apollo/client/react';
import { useEffect, useMemo, useState } from 'react';
import { toRequestError } from '../../../apollo/request-error';
import { BACKGROUND } from '../../../apollo/request-link';
import { ThreadHistoryFragmentDoc, type ChatMessageFragment } from '../chat.generated';
import { MessagePageDocument } from './conversation.generated';

const PAGE = 50;
export const AROUND_THE_ANCHOR = 30;
const RETRY_MS = 3_000;

/** Seqs, both included. */
export interface SeqRange {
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
function missingFrom(
  run: readonly ChatMessageFragment[],
  wanted: SeqRange,
  anchor: number,
): SeqRange | undefined {
  const from = run[0]?.seq;
  const to = run.at(-1)?.seq;
  if (from === undefined || to === undefined) {
    if (wanted.to < wanted.from) return undefined;
    return { from: Math.max(wanted.from, anchor - PAGE), to: Math.min(wanted.to, anchor + PAGE) };
  }
  if (from > wanted.from) return { from: Math.max(wanted.from, from - 2 * PAGE), to: from - 1 };
  return to < wanted.to ? { from: to + 1, to: Math.min(wanted.to, to + 2 * PAGE) } : undefined;
}

/**
 * A window on a thread that starts around `anchor` and grows in both directions. It fetches whatever the cache
 * lacks of it, so a thread with thousands unread opens as fast as any other, and a cleared cache refills itself.
 */
export function useHistory(thread: { id: string; lastSeq: number }, anchor: number): History {
  const [opening] = useState<SeqRange>({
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

  // A Reset empties the cache. What is on screen stays there until all of it has been fetched again.
  const [displayed, setDisplayed] = useState<ChatMessageFragment[]>();
  // The cache may hold thousands of older ones, which are shown only as the reader scrolls to them.
  const messages = displayed?.filter(({ seq }) => seq >= from);
  const firstSeq = messages?.[0]?.seq ?? 1;
  const lastSeq = displayed?.at(-1)?.seq ?? 0;
  const lacking = missingFrom(run, displayed ? { from: firstSeq, to: lastSeq } : opening, anchor);
  if (!lacking && run !== displayed) setDisplayed(run);
  const problem = useFetched(thread.id, lacking ?? missingFrom(run, { from, to }, anchor));

  const newestSeq = Math.max(thread.lastSeq, cached?.at(-1)?.seq ?? 0);
  return {
    messages,
    hasNewer: lastSeq < newestSeq,
    problem,
    loadOlder: () => setFrom(Math.max(1, firstSeq - PAGE)),
    loadNewer: () => setTo(Math.min(newestSeq, lastSeq + PAGE)),
  };
}

/** Fetches a range into the cache, until it stops being asked for. */
function useFetched(id: string, range: SeqRange | undefined): string | undefined {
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
          query: MessagePageDocument,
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
