import type { ApolloCache, OperationVariables } from '@apollo/client';
import type { SummaryFilter } from '../../apollo/schema.generated';
import { defineStream, type StreamTools } from '../../live/stream';
import { REPORT_FIELDS } from '../../ui/report-fields';
import {
  SummaryEventsDocument,
  SummaryStateFragmentDoc,
  type SummaryEventsSubscription,
  type SummaryStateFragment,
} from './live.generated';
import { WITH_TEACHER } from './statuses';

type SummaryEvent = SummaryEventsSubscription['summaryEvents'];
type StatusChanged = Extract<SummaryEvent, { __typename: 'SummaryStatusChanged' }>;
type Withdrawn = Extract<SummaryEvent, { __typename: 'SummaryWithdrawn' }>;

/** The fields of `Query` that list or count summaries. */
export const SUMMARY_LISTS = ['summaries', 'summaryCounts', 'summaryActivity', 'missingSummaries'];

export const summaryStream = defineStream({
  name: 'summaryEvents',
  document: SummaryEventsDocument,
  apply(event, tools) {
    if (event.__typename === 'SummaryStatusChanged') {
      updateState(tools.cache, event.summaryId, (cached) => withStatus(cached, event));
      refetchAround(event, tools);
    } else if (event.__typename === 'SummaryWithdrawn') {
      updateState(tools.cache, event.summaryId, (cached) => ({ ...cached, actions: [] }));
      refetchAround(event, tools);
    }
  },
  reset: ({ refetch }) => refetch([...SUMMARY_LISTS, ...REPORT_FIELDS, 'summary', 'meeting', 'batch']),
});

function updateState(
  cache: ApolloCache,
  id: string,
  update: (cached: SummaryStateFragment) => SummaryStateFragment | undefined,
): void {
  cache.updateFragment(
    { id: cache.identify({ __typename: 'Summary', id }), fragment: SummaryStateFragmentDoc },
    (cached) => (cached ? update(cached) : undefined),
  );
}

/**
 * An event has the new version but not the new text. So it takes the decisions away until the refetch
 * brings both, and nobody can approve a version that they have not been shown.
 */
function withStatus(
  cached: SummaryStateFragment,
  { status, version }: StatusChanged,
): SummaryStateFragment | undefined {
  if (cached.version >= version) return undefined;
  const stillWriting = WITH_TEACHER.includes(status) && cached.actions.includes('WRITE');
  return { ...cached, status, version, actions: stillWriting ? ['WRITE'] : [] };
}

function refetchAround(event: StatusChanged | Withdrawn, { refetch }: StreamTools): void {
  refetch(SUMMARY_LISTS, (variables) => mayHold(variables, event));
  refetch(REPORT_FIELDS);
  refetch(['summary'], ({ id }) => id === event.summaryId);
  // Any meeting of the class may show this summary as its previous one.
  refetch(['meeting']);
  // A meeting can be moved only while its teacher holds the summary, and no calendar event says so.
  if (event.__typename === 'SummaryStatusChanged' && changesHands(event)) refetch(['meetings']);
  refetch(['batch'], ({ id }) => id === event.batchId);
}

function changesHands({ previousStatus, status }: StatusChanged): boolean {
  return previousStatus !== null && WITH_TEACHER.includes(previousStatus) !== WITH_TEACHER.includes(status);
}

/** Whether a list with these variables could have held the summary, before the event or after it. */
function mayHold(variables: OperationVariables, event: StatusChanged | Withdrawn): boolean {
  const { batchId, teacherId, statuses } = (variables.filter ?? {}) as SummaryFilter;
  if (batchId && batchId !== event.batchId) return false;
  if (event.__typename === 'SummaryWithdrawn') return true;
  if (teacherId && teacherId !== event.teacher.id) return false;
  return !statuses || statuses.some((status) => status === event.status || status === event.previousStatus);
}
