import { defineStream } from '../../live/stream';
import { REPORT_FIELDS } from '../../ui/report-fields';
import { MEETING_FIELDS, TIMETABLE_FIELDS } from '../../ui/timetable/fields';
import { CalendarEventsDocument } from './stream.generated';

/** Summaries show their meeting's name, time and teacher. */
const SUMMARY_FIELDS = ['summary', 'summaries', 'summaryCounts', 'summaryActivity', 'missingSummaries'];

export const calendarStream = defineStream({
  name: 'calendarEvents',
  document: CalendarEventsDocument,
  apply(event, { cache, refetch }) {
    if (event.__typename !== 'MeetingsChanged') return;
    const cacheIdOf = (id: string): string | undefined => cache.identify({ __typename: 'Meeting', id });
    for (const id of event.removedIds) cache.evict({ id: cacheIdOf(id) });

    refetch(['meetings'], ({ from, to }) => from < event.to && event.from < to);
    refetch([...MEETING_FIELDS, ...REPORT_FIELDS, 'batches']);
    if (event.changedIds.length > 0) refetch(SUMMARY_FIELDS);
  },
  reset: ({ refetch }) => refetch([...TIMETABLE_FIELDS, ...SUMMARY_FIELDS, ...REPORT_FIELDS]),
});
