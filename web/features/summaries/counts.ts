import { TOGETHER } from '../../apollo/request-link';
import type { SummaryFilter, SummaryStatus } from '../../apollo/schema.generated';
import { useViewer, type Viewer } from '../../apollo/viewer';
import { useSummaryCountsQuery } from './live.generated';
import { countOf, WAITING, WITH_TEACHER, type Counts } from './statuses';

export const TO_WRITE: SummaryFilter = { scope: 'TAUGHT', statuses: WITH_TEACHER, locked: false };

/** A reviewer who cannot approve has nothing left to do with a reviewed summary. */
export function statusesToDecide(viewer: Viewer): SummaryStatus[] {
  return viewer.can('SUMMARY_APPROVE') ? WAITING : ['SUBMITTED'];
}

export function useCounts(filter: SummaryFilter): Counts | undefined {
  const { data, previousData } = useSummaryCountsQuery({ variables: { filter }, context: TOGETHER });
  return (data ?? previousData)?.summaryCounts;
}

export function useCountToWrite(): number | undefined {
  return countOf(useCounts(TO_WRITE), WITH_TEACHER);
}

export function useCountToDecide(): number | undefined {
  const statuses = statusesToDecide(useViewer());
  return countOf(useCounts({ scope: 'OVERSEEN', statuses, locked: false }), statuses);
}
