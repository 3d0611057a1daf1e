import { REASONS } from '../lookups';
import { COUNTS_AS, SCHEDULED_MINUTES, countOf, minutesOf } from './figures';
import { reportedMeetings, type Reader } from './scope';
import type { Cancellations, ReportQuery } from './shapes';

/** One row for each reason that was given, in the order of the lookups, and so by party. */
export async function readCancellations(reader: Reader, query: ReportQuery): Promise<Cancellations[]> {
  const rows = await reportedMeetings(reader, 'cancellations', query)
    .where(COUNTS_AS.CANCELLED)
    .groupBy('meetings.reasonId')
    .select([
      'meetings.reasonId',
      countOf('CANCELLED').as('meetings'),
      countOf('LATE_CANCELLATION').as('late'),
      minutesOf('CANCELLED', SCHEDULED_MINUTES).as('minutes'),
    ])
    .execute();
  return REASONS.flatMap((reason) =>
    rows.filter((row) => row.reasonId === reason.id).map((row) => ({ ...row, reason })),
  );
}
