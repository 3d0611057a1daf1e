import { useFragment } from '@apollo/client/react';
import { useEffect, useMemo, useRef, useState } from 'react';
import type { SummaryStatus } from '../../../apollo/schema.generated';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { useStreamEvents } from '../../../live/hooks';
import { announce } from '../../../ui/feedback/announce';
import { useDebounced } from '../../../ui/hooks/use-debounced';
import { useStableCallback } from '../../../ui/hooks/use-stable-callback';
import { whoDidIt } from '../deeds';
import { summaryStream } from '../stream';
import { FullSummaryFragmentDoc, type FullSummaryFragment } from '../summary.generated';
import { admit, moveTo, sweep, type SteadyRows } from './steady-rows';

const SWEEP_EVERY_MS = 3000;
const NEWS_KEPT = 400;

/** What last happened to a summary while the queue was open. */
export interface News {
  summaryId: string;
  cursor: string;
  /** "Amira approved it". Left out for the viewer's own doing, and for the clock's. */
  text?: string;
}

export interface Row {
  summary: FullSummaryFragment;
  /** It no longer belongs in this view, and is only kept so that nothing jumps. */
  finished: boolean;
  news: News | undefined;
}

export interface Rows {
  all: Row[];
  opened: Row | undefined;
  open: (id: string | undefined) => void;
  hideFinished: () => void;
}

/** `listed` is the server's page. Rows that have left it stay for a while, and those in `pinned` for good. */
export function useRows(
  listed: readonly string[],
  statuses: readonly SummaryStatus[],
  pinned: readonly string[],
): Rows {
  const [held, setHeld] = useState<SteadyRows>({ ids: [], openId: undefined });
  const steady = admit(held, listed);
  if (steady !== held) setHeld(steady);

  const news = useNews();
  const all = useSummaries(steady.ids).map((summary) => {
    const latest = news.find(({ summaryId }) => summaryId === summary.id);
    const finished = !listed.includes(summary.id) || !statuses.includes(summary.status);
    return { summary, finished, news: latest };
  });

  useReturns(all, (id) => setHeld((rows) => ({ ...rows, openId: rows.openId ?? id })));

  const unlisted = steady.ids.filter((id) => !listed.includes(id) && !pinned.includes(id));
  useSweep(unlisted, (ids) => setHeld((rows) => sweep(rows, ids)));

  return {
    all,
    opened: all.find(({ summary }) => summary.id === steady.openId),
    open: (id) => setHeld((rows) => moveTo(rows, id, unlisted)),
    hideFinished() {
      const openId = steady.openId && listed.includes(steady.openId) ? steady.openId : listed[0];
      setHeld({ ids: listed, openId });
    },
  };
}

/** From the cache, where a summary lives on after it has left the list. */
function useSummaries(ids: readonly string[]): FullSummaryFragment[] {
  const from = useMemo(() => ids.map((id) => ({ __typename: 'Summary', id })), [ids]);
  const { data } = useFragment({ fragment: FullSummaryFragmentDoc, fragmentName: 'FullSummary', from });
  return data.filter((summary) => summary?.meeting) as FullSummaryFragment[];
}

function useNews(): News[] {
  const viewer = useViewer();
  const [news, setNews] = useState<News[]>([]);
  const add = (latest: News): void => setNews((earlier) => [latest, ...earlier].slice(0, NEWS_KEPT));

  // Debounced, so that a bulk approval is not read out to a screen reader row by row.
  const announceLatest = useDebounced(announce);

  useStreamEvents(summaryStream, (event) => {
    if (event.__typename === 'SummaryWithdrawn') {
      add({
        summaryId: event.summaryId,
        cursor: event.cursor,
        text: t('Its meeting was called off or moved'),
      });
    } else if (event.__typename === 'SummaryStatusChanged') {
      const { summaryId, cursor, by, previousStatus, status } = event;
      const text =
        by && by.id !== viewer.id ? whoDidIt({ from: previousStatus, to: status }, by.name) : undefined;
      add({ summaryId, cursor, text });
      if (text) announceLatest(`${event.meetingName}: ${text}`);
    }
  });
  return news;
}

/** Calls back when a finished row needs a decision again, as when a rejected summary is resubmitted. */
function useReturns(rows: readonly Row[], onReturn: (id: string) => void): void {
  const wereFinished = useRef<string[]>([]);
  useEffect(() => {
    const returned = rows.find(
      ({ summary, finished }) => !finished && wereFinished.current.includes(summary.id),
    );
    wereFinished.current = rows.filter(({ finished }) => finished).map(({ summary }) => summary.id);
    if (returned) onReturn(returned.summary.id);
  });
}

/** Calls back with the ids that were present at two ticks in a row, so each row shows for a whole interval. */
function useSweep(ids: readonly string[], drop: (ids: string[]) => void): void {
  const before = useRef<readonly string[]>([]);
  const tick = useStableCallback(() => {
    const lingering = ids.filter((id) => before.current.includes(id));
    before.current = ids;
    if (lingering.length > 0) drop(lingering);
  });

  useEffect(() => {
    const timer = setInterval(tick, SWEEP_EVERY_MS);
    return () => clearInterval(timer);
  }, [tick]);
}
