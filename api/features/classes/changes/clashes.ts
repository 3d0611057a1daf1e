import { sql, type RawBuilder } from 'kysely';
import { clockText, instantText } from '../../../../languages/dates';
import { msg, type Text } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import type { Db } from '../../../platform/db/database';
import { mapYielding } from '../../../platform/map-yielding';
import { intervalOf, type Interval } from '../../availability';
import { laterOf } from '../schedule/days';
import { byStart } from '../schedule/occurrences';
import { MAX_MINUTES } from '../shapes/class';
import type { MeetingRow } from '../tables';
import type { Change } from './change';

/** The meetings that would take up time that they do not hold yet. */
export function newBookings(changes: readonly Change[]): MeetingRow[] {
  return changes.flatMap(({ before, after }) => {
    if (!after || after.status === 'CANCELLED') return [];
    const holdsItAlready =
      before?.status !== 'CANCELLED' &&
      before?.teacherId === after.teacherId &&
      before.startsAt === after.startsAt &&
      before.endsAt === after.endsAt;
    return holdsItAlready ? [] : after;
  });
}

export function teacherIdsOf(meetings: readonly MeetingRow[]): string[] {
  return [...new Set(meetings.map((meeting) => meeting.teacherId))];
}

/** From the first start to the last end of one or more meetings. */
export function rangeOf(meetings: readonly MeetingRow[]): Interval {
  return meetings.map(intervalOf).reduce((range, { start, end }) => ({
    start: Math.min(range.start, start),
    end: Math.max(range.end, end),
  }));
}

/** The bookings as a table named `booking`. */
function bookingsTable(bookings: readonly MeetingRow[]): RawBuilder<unknown> {
  const rows = bookings.map(({ id, teacherId, startsAt, endsAt }) => ({
    id,
    teacher_id: teacherId,
    starts_at: startsAt,
    ends_at: endsAt,
  }));
  return sql`jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb) as booking (
    id uuid, teacher_id uuid, starts_at timestamptz, ends_at timestamptz
  )`;
}

/** The meetings that give up the time that they hold. */
export function vacatedIds(changes: readonly Change[]): string[] {
  const rebooked = new Set(newBookings(changes));
  return changes.flatMap(({ before, after }) => {
    const vacates = !after || after.status === 'CANCELLED' || rebooked.has(after);
    return before && vacates ? before.id : [];
  });
}

interface Busy {
  id: string;
  teacher: string;
  className: string;
  batch: string;
  startsAt: string;
  endsAt: string;
}

/** For each meeting whose teacher would be busy, by its id and in order of start, a sentence that says with what. */
export async function findTeacherClashes(
  db: Db,
  { timeZone }: Actor,
  changes: readonly Change[],
): Promise<Map<string, Text>> {
  const bookings = newBookings(changes);
  if (bookings.length === 0) return new Map();
  const { rows } = await sql<Busy>`
    select booking.id, users.name as teacher, classes.name as class_name, batches.name as batch,
      other.starts_at, other.ends_at
    from ${bookingsTable(bookings)}
    cross join lateral (
      select * from meetings
      where teacher_id = booking.teacher_id and status <> 'CANCELLED'
        and tstzrange(starts_at, ends_at) && tstzrange(booking.starts_at, booking.ends_at)
        -- Says no more than the overlap does, but keeps the search short on whichever index the planner picks.
        and starts_at > booking.starts_at - make_interval(mins => ${MAX_MINUTES}::int) and starts_at < booking.ends_at
        and id <> all(${vacatedIds(changes)}::uuid[])
      order by starts_at limit 1
    ) as other
    join classes on classes.id = other.class_id
    join batches on batches.id = other.batch_id
    join users on users.id = other.teacher_id
    order by booking.starts_at
  `.execute(db);

  const clashes = new Map<string, Text>();
  await mapYielding(rows, ({ id, teacher, className, batch, startsAt, endsAt }) => {
    const [from, until] = [instantText(startsAt, timeZone), clockText(endsAt, timeZone)];
    const values = { teacher, className, batch, from, until, timeZone };
    clashes.set(
      id,
      msg('{teacher} already teaches {className} ({batch}) on {from} to {until}, {timeZone} time.', values),
    );
  });
  const isOneClass = new Set(bookings.map(({ classId }) => classId)).size === 1;
  await mapYielding(overlappingEachOther(bookings), ({ id, startsAt }) => {
    const values = { time: instantText(startsAt, timeZone), timeZone };
    clashes.set(
      id,
      isOneClass
        ? msg('Two meetings of this class would overlap on {time}, {timeZone} time.', values)
        : msg('Two of these meetings would overlap on {time}, {timeZone} time.', values),
    );
  });
  return clashes;
}

/** Those that start before an earlier one of their teacher's has ended. */
function overlappingEachOther(bookings: readonly MeetingRow[]): MeetingRow[] {
  const overlapping: MeetingRow[] = [];
  const busyUntil = new Map<string, string>();
  for (const booking of bookings.toSorted(byStart)) {
    const until = busyUntil.get(booking.teacherId) ?? '';
    if (booking.startsAt < until) overlapping.push(booking);
    busyUntil.set(booking.teacherId, laterOf(until, booking.endsAt));
  }
  return overlapping;
}
