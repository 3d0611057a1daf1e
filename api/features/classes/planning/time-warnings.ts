import { clockText } from '../../../../languages/dates';
import { joined, msg, type Text } from '../../../../languages/server';
import type { Db } from '../../../platform/db/database';
import { isAnyOf } from '../../../platform/db/expressions';
import { groupBy } from '../../../platform/group-by';
import { mapYielding } from '../../../platform/map-yielding';
import { DAY, HOUR } from '../../../platform/time';
import { wallClocks, type WallClock } from '../../../platform/wall-clock';
import { holidayAt, intervalOf, isWithin, readHolidaysOfBatch, readStatedHours } from '../../availability';
import type { Change } from '../changes/change';
import { newBookings, rangeOf, teacherIdsOf } from '../changes/clashes';
import type { MeetingRow } from '../tables';
import { isEnrolled, namesOf, readStudents } from './student-warnings';

const NIGHT_ENDS = 6 * HOUR;
const NIGHT_BEGINS = 22 * HOUR;

interface Teacher {
  name: string;
  timeZone: string;
}

/** For each meeting that does not lie wholly within its teacher's hours, where they have stated any. */
export async function findOutsideHours(db: Db, changes: readonly Change[]): Promise<Map<string, Text>> {
  const bookings = newBookings(changes);
  if (bookings.length === 0) return new Map();
  const hours = await readStatedHours(db, rangeOf(bookings), teacherIdsOf(bookings));
  const teachers = await readTeachers(db, bookings);

  const warnings = new Map<string, Text>();
  for (const booking of bookings) {
    const stated = hours.get(booking.teacherId);
    if (!stated || isWithin(stated, intervalOf(booking))) continue;
    warnings.set(
      booking.id,
      msg("That is outside {teacher}'s hours.", { teacher: teachers.get(booking.teacherId)?.name }),
    );
  }
  return warnings;
}

/** For each of one class's meetings that reaches between 22:00 and 06:00 where its teacher or a student lives. */
export async function findNights(db: Db, changes: readonly Change[]): Promise<Map<string, Text>> {
  const bookings = newBookings(changes);
  const teachers = await readTeachers(db, bookings);
  const students = await readStudents(db, bookings);
  const clockIn = wallClocks();

  const warnings = new Map<string, Text>();
  await mapYielding(bookings, (booking) => {
    const attending = students.filter((student) => isEnrolled(student, booking.day));
    const people = [teachers.get(booking.teacherId) ?? [], attending].flat();
    const sentences = [...groupBy(people, (person) => person.timeZone)].flatMap(([timeZone, locals]) => {
      if (!reachesIntoNight(clockIn(timeZone), booking)) return [];
      const [from, until] = [clockText(booking.startsAt, timeZone), clockText(booking.endsAt, timeZone)];
      return msg('That is {from} to {until} for {names}.', { from, until, names: namesOf(locals) });
    });
    if (sentences.length > 0) warnings.set(booking.id, joined(sentences, ' '));
  });
  return warnings;
}

/** For each of one class's meetings that would be put on a holiday of its batch. */
export async function findHolidays(db: Db, changes: readonly Change[]): Promise<Map<string, Text>> {
  const bookings = newBookings(changes);
  const [first] = bookings;
  if (!first) return new Map();
  const batch = await db
    .selectFrom('batches')
    .select(['id', 'timeZone'])
    .where('id', '=', first.batchId)
    .executeTakeFirstOrThrow();
  const holidays = await readHolidaysOfBatch(db, batch);

  return new Map(
    bookings.flatMap(({ id, startsAt }) => {
      const holiday = holidayAt(holidays, startsAt);
      return holiday ? [[id, msg('That day is a holiday: {holiday}.', { holiday: holiday.name })]] : [];
    }),
  );
}

function reachesIntoNight(clock: WallClock, meeting: MeetingRow): boolean {
  const { start, end } = intervalOf(meeting);
  const [localStart, localEnd] = [clock.wallTimeOf(start), clock.wallTimeOf(end)];
  const midnight = Math.floor(localStart / DAY) * DAY;
  return localStart < midnight + NIGHT_ENDS || localEnd > midnight + NIGHT_BEGINS;
}

async function readTeachers(db: Db, meetings: readonly MeetingRow[]): Promise<Map<string, Teacher>> {
  const teachers = await db
    .selectFrom('users')
    .select(['id', 'name', 'timeZone'])
    .where(isAnyOf('id', teacherIdsOf(meetings)))
    .execute();
  return new Map(teachers.map((teacher) => [teacher.id, teacher]));
}
