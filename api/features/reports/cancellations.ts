import { REASONS } from '../lookups';
import { COUNTS_AS, SCHEDULED_MINUTES, countOf, minutesOf } from './figures';
import type { Reader } from './scope';
import type { Cancellations, ReportQuery } from './shapes';
import { sumOverMeetings } from './slices';

/** One row for each reason that was given, in the order of the lookups, and so by party. */
export async function readCancellations(reader: Reader, query: ReportQuery): Promise<Cancellations[]> {
  const rows = await sumOverMeetings(reader, 'cancellations', query, (meetings) =>
    meetings
      .where(COUNTS_AS.CANCELLED)
      .groupBy('meetings.reasonId')
      .select([
        'meetings.reasonId as key',
        countOf('CANCELLED').as('meetings'),
        countOf('LATE_CANCELLATION').as('late'),
        minutesOf('CANCELLED', SCHEDULED_MINUTES).as('minutes'),
      ])
      .execute(),
  );
  return REASONS.flatMap((reason) =>
    rows.filter(({ key }) => key === reason.id).map((row) => ({ ...row, reason })),
  );
}
