import { reportAbsence, reportPeriod } from '../../api/features/absences';
import { meetingsOfStudents } from '../../api/features/classes';
import { addDays, dayOf, HOUR, shift } from '../../api/platform/time';
import type { Stage } from './stage';

/** A child who is ill at short notice, one who has an exam, and one whose family is going away. */
export async function addAbsences({ tx, cast }: Stage): Promise<void> {
  async function meetingOf(student: { id: string }, hoursAhead: number): Promise<string> {
    const { id } = await tx.db
      .selectFrom('meetings')
      .select('id')
      .where(meetingsOfStudents([student.id]))
      .where('startsAt', '>', shift(tx.now, hoursAhead * HOUR))
      .where('status', '=', 'SCHEDULED')
      .orderBy('startsAt')
      .executeTakeFirstOrThrow();
    return id;
  }

  await reportAbsence(tx, cast.coordinator, {
    meetingId: await meetingOf(cast.yusuf, 0),
    studentId: cast.yusuf.id,
    reasonId: 'student-illness',
    note: 'His mother rang: he has a cold.',
  });
  await reportAbsence(tx, cast.ethan, {
    meetingId: await meetingOf(cast.ethan, 48),
    studentId: cast.ethan.id,
    reasonId: 'student-exam',
  });

  const from = addDays(dayOf(tx.now, cast.student.timeZone), 9);
  await reportPeriod(tx, cast.student, {
    studentId: cast.student.id,
    from,
    until: addDays(from, 2),
    reasonId: 'student-travel',
  });
}
