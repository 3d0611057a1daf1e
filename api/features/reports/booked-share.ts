import { mayAll } from '../../platform/access/permissions';
import type { Columns } from '../../platform/sheets/table';
import { assertWithinTwoYears } from '../availability';
import { readBookedShares, type BookedShare } from '../free-time';
import { periodOf, type Reader } from './scope';
import type { ReportQuery } from './shapes';

/** Unlike the other reports it counts from the timetable, so its period may lie ahead. A teacher gets their own row. */
export async function reportBookedShares(reader: Reader, query: ReportQuery): Promise<BookedShare[]> {
  const { db, actor } = reader;
  const period = periodOf(reader, query);
  if (query.from && query.until) assertWithinTwoYears(query.from, query.until, 'until');
  if (mayAll(actor, 'AVAILABILITY_SEE')) return readBookedShares(db, period, query);

  const isOwn = (query.teacherId ?? actor.id) === actor.id;
  return isOwn ? readBookedShares(db, period, { ...query, teacherId: actor.id }) : [];
}

export const BOOKED_SHARE_COLUMNS: Columns<BookedShare> = {
  Teacher: (row) => row.teacher.name,
  'Booked share (%)': ({ share }) => (share === null ? null : Math.round(share * 100)),
  'Booked minutes': (row) => row.bookedMinutes,
  'Available minutes': (row) => row.availableMinutes,
  'Minutes on leave': (row) => row.leaveMinutes,
  'Minutes booked outside hours': (row) => row.outsideMinutes,
};
