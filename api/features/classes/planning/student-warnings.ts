import { sql, type SelectQueryBuilder } from 'kysely';
import { listText } from '../../../../languages/dates';
import { msg, type Text } from '../../../../languages/server';
import { mayAll, type Actor } from '../../../platform/access/permissions';
import type { Db } from '../../../platform/db/database';
import { isAnyOf } from '../../../platform/db/expressions';
import type { Tables } from '../../../platform/db/tables';
import { groupBy } from '../../../platform/group-by';
import { mapYielding } from '../../../platform/map-yielding';
import { MINUTE, shift } from '../../../platform/time';
import { coversDay, type EnrolmentDates, type StudentInBatch } from '../../batches';
import type { Change } from '../changes/change';
import { newBookings, vacatedIds } from '../changes/clashes';
import { MAX_MINUTES } from '../shapes/class';
import type { MeetingRow } from '../tables';

const STUDENTS_NAMED = 3;

interface Student {
  id: string;
  name: string;
  timeZone: string;
  /** In the batch of the meetings that are planned. */
  enrolments: EnrolmentDates[];
}

type OtherMeeting = Pick<MeetingRow, 'id' | 'batchId' | 'startsAt' | 'endsAt' | 'day'> & {
  className: string;
};

/**
 * For each of one class's meetings at which some students would be busy, a warning. It names the other class only to
 * those who see all. Each statement reads one table and the matching is done here: as a join of meetings and
 * enrolments it took minutes where the planner had no statistics.
 */
export async function findStudentClashes(
  db: Db,
  actor: Actor,
  changes: readonly Change[],
): Promise<Map<string, Text>> {
  const bookings = newBookings(changes);
  const students = await readStudents(db, bookings);
  if (students.length === 0) return new Map();

  const enrolments = await selectEnrolments(db)
    .where(
      isAnyOf(
        'studentId',
        students.map(({ id }) => id),
      ),
    )
    .execute();
  const enrolmentsByBatch = groupBy(enrolments, (enrolment) => enrolment.batchId);
  const vacated = new Set(vacatedIds(changes));
  const others = await readOverlapping(db, [...enrolmentsByBatch.keys()], bookings);
  const overlapping = overlapFinder(others.filter(({ id }) => !vacated.has(id)));

  const warnings = new Map<string, Text>();
  await mapYielding(bookings, (booking) => {
    const meetings = overlapping(booking);
    if (meetings.length === 0) return;
    const attending = students.filter((student) => isEnrolled(student, booking.day));
    const attendingIds = new Set(attending.map(({ id }) => id));
    const busyIds = new Set<string>();
    const classNames = new Set<string>();
    for (const { batchId, day, className } of meetings) {
      for (const enrolment of enrolmentsByBatch.get(batchId) ?? []) {
        if (!coversDay(enrolment, day) || !attendingIds.has(enrolment.studentId)) continue;
        busyIds.add(enrolment.studentId);
        classNames.add(className);
      }
    }
    if (busyIds.size === 0) return;
    const names = namesOf(attending.filter(({ id }) => busyIds.has(id)));
    const classes = mayAll(actor, 'TIMETABLE_SEE') ? listText([...classNames].sort()) : msg('another class');
    const values = { names, classes, count: busyIds.size };
    warnings.set(booking.id, msg('{names} {count, plural, one {has} other {have}} {classes} then.', values));
  });
  return warnings;
}

/** For each of one class's meetings that would move, or be made up, on a day when some of its students are not enrolled. */
export async function findStudentsNotEnrolled(
  db: Db,
  changes: readonly Change[],
): Promise<Map<string, Text>> {
  const moves: { meeting: MeetingRow; fromDay: string }[] = [];
  for (const { before, after } of changes) {
    const fromDay = before?.day ?? (after?.makesUpForId && (await readDay(db, after.makesUpForId)));
    if (after && fromDay && fromDay !== after.day) moves.push({ meeting: after, fromDay });
  }
  const students = await readStudents(
    db,
    moves.map(({ meeting }) => meeting),
  );

  const warnings = new Map<string, Text>();
  await mapYielding(moves, ({ meeting, fromDay }) => {
    const lost = students.filter(
      (student) => isEnrolled(student, fromDay) && !isEnrolled(student, meeting.day),
    );
    if (lost.length === 0) return;
    warnings.set(
      meeting.id,
      msg(
        '{names} {count, plural, one {is} other {are}} not enrolled on that day, and would not see the meeting.',
        { names: namesOf(lost), count: lost.length },
      ),
    );
  });
  return warnings;
}

export function isEnrolled({ enrolments }: Student, day: string): boolean {
  return enrolments.some((enrolment) => coversDay(enrolment, day));
}

export function namesOf(students: readonly { name: string }[]): Text {
  const names = students.slice(0, STUDENTS_NAMED).map(({ name }) => name);
  const unnamed = students.length - names.length;
  return listText(unnamed > 0 ? [...names, msg('{count} more', { count: unnamed })] : names);
}

/** Those who are ever enrolled in the meetings' batch, by name. */
export async function readStudents(db: Db, [meeting]: readonly MeetingRow[]): Promise<Student[]> {
  if (!meeting) return [];
  const enrolments = groupBy(
    await selectEnrolments(db).where('batchId', '=', meeting.batchId).execute(),
    (enrolment) => enrolment.studentId,
  );
  const people = await db
    .selectFrom('users')
    .select(['id', 'name', 'timeZone'])
    .where(isAnyOf('id', [...enrolments.keys()]))
    .where('active', '=', true)
    .orderBy('name')
    .execute();
  return people.map((person) => ({ ...person, enrolments: enrolments.get(person.id) ?? [] }));
}

function selectEnrolments(db: Db): SelectQueryBuilder<Tables, 'enrolments', StudentInBatch & EnrolmentDates> {
  return db
    .selectFrom('enrolments')
    .select(['batchId', 'studentId', 'fromDate as from', 'untilDate as until']);
}

async function readDay(db: Db, id: string): Promise<string> {
  return (await db.selectFrom('meetings').select('day').where('id', '=', id).executeTakeFirstOrThrow()).day;
}

/** The meetings of some batches that overlap any of the bookings. */
function readOverlapping(
  db: Db,
  batchIds: string[],
  bookings: readonly MeetingRow[],
): Promise<OtherMeeting[]> {
  const starts = bookings.map((booking) => booking.startsAt);
  const ends = bookings.map((booking) => booking.endsAt);
  const booked = sql`(
    select range_agg(tstzrange(first, last)) from unnest(${starts}::timestamptz[], ${ends}::timestamptz[]) as span (first, last)
  )`;
  const [firstStart = '', lastEnd = ''] = [starts.toSorted()[0], ends.toSorted().at(-1)];
  return db
    .selectFrom('meetings')
    .select(['id', 'batchId', 'startsAt', 'endsAt', 'day'])
    .select(sql<string>`(select name from classes where id = meetings.class_id)`.as('className'))
    .where(isAnyOf('batchId', batchIds))
    .where('startsAt', '>', shift(firstStart, -MAX_MINUTES * MINUTE))
    .where('startsAt', '<', lastEnd)
    .where('status', '<>', 'CANCELLED')
    .where(sql<boolean>`tstzrange(starts_at, ends_at) && ${booked}`)
    .execute();
}

/** No meeting is longer than the limit, so those that overlap a booking start on one of two days. */
function overlapFinder(meetings: readonly OtherMeeting[]): (booking: MeetingRow) => OtherMeeting[] {
  const utcDayOf = (instant: string): string => instant.slice(0, 'YYYY-MM-DD'.length);
  const byDay = groupBy(meetings, (meeting) => utcDayOf(meeting.startsAt));
  return ({ startsAt, endsAt }) => {
    const days = new Set([shift(startsAt, -MAX_MINUTES * MINUTE), endsAt].map(utcDayOf));
    return [...days]
      .flatMap((day) => byDay.get(day) ?? [])
      .filter((other) => other.startsAt < endsAt && other.endsAt > startsAt);
  };
}
