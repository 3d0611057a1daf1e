import {
  assignCover,
  bookMakeUp,
  cancelMeeting,
  markTeacherNoShow,
  rescheduleMeeting,
  updateClass,
  type MeetingRow,
} from '../../api/features/classes';
import { DAY, HOUR, shift } from '../../api/platform/time';
import { at, pick, type Stage } from './stage';
import type { Course } from './timetable';

// Before the earliest slot of any teacher's day, so that a moved meeting clashes with nothing.
const EARLIER_THAT_DAY = -6 * HOUR;

/** A few of the things that go wrong in a term, past and still to come. */
export async function disruptTimetable({ tx, cast }: Stage, courses: readonly Course[]): Promise<void> {
  async function firstAfter(courseNumber: number, days: number): Promise<MeetingRow> {
    return tx.db
      .selectFrom('meetings')
      .selectAll()
      .where('classId', '=', pick(courses, courseNumber).classId)
      .where('startsAt', '>', shift(tx.now, days * DAY))
      .orderBy('startsAt')
      .executeTakeFirstOrThrow();
  }
  const before = (meeting: MeetingRow, hours: number): Stage['tx'] =>
    at(tx, shift(meeting.startsAt, -hours * HOUR));

  const ill = await firstAfter(0, -20);
  await cancelMeeting(before(ill, 3), cast.coordinator, ill.id, { reasonId: 'teacher-illness' });
  await bookMakeUp(before(ill, 2), cast.coordinator, ill.id, {
    start: shift(ill.startsAt, DAY + EARLIER_THAT_DAY),
  });

  const exam = await firstAfter(4, -12);
  await cancelMeeting(before(exam, 72), cast.coordinator, exam.id, { reasonId: 'student-exam' });

  const missed = await firstAfter(7, -16);
  await markTeacherNoShow(before(missed, -1), cast.noor, missed.id, { reasonId: 'teacher-connection' });

  const moved = await firstAfter(3, 1);
  const start = shift(moved.startsAt, EARLIER_THAT_DAY);
  await rescheduleMeeting(tx, cast.coordinator, moved.id, { start, reasonId: 'school-timetable' });

  const covered = await firstAfter(1, 1);
  await assignCover(tx, cast.coordinator, covered.id, {
    teacherId: cast.jonas.id,
    note: 'Sunita is at a conference.',
  });

  const holiday = await firstAfter(6, 2);
  await cancelMeeting(tx, cast.noor, holiday.id, { reasonId: 'school-holiday' });

  // The juniors' teacher has no other class, so their new times clash with nothing.
  const firstRetimed = await firstAfter(8, 21);
  await updateClass(tx, cast.coordinator, {
    id: firstRetimed.classId,
    slots: [
      { weekday: 'WEDNESDAY', time: '15:30', minutes: 30 },
      { weekday: 'SATURDAY', time: '15:00', minutes: 45 },
    ],
    effectiveFrom: firstRetimed.day,
  });
}
