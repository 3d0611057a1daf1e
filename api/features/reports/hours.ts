import { personAt } from '../accounts';
import { SCHEDULED_MINUTES, countOf, minutesOf } from './figures';
import { reportedMeetings, type Reader } from './scope';
import type { ReportQuery, TeacherHours } from './shapes';

/** One row for each teacher who has something to count, by name. */
export async function readTeacherHours(reader: Reader, query: ReportQuery): Promise<TeacherHours[]> {
  const rows = await reportedMeetings(reader, 'teacher-hours', query)
    .groupBy('meetings.teacherId')
    .select([
      personAt('meetings.teacherId').as('teacher'),
      countOf('APPROVED').as('approvedMeetings'),
      minutesOf('APPROVED').as('approvedMinutes'),
      countOf('UNAPPROVED').as('unapprovedMeetings'),
      minutesOf('UNAPPROVED').as('unapprovedMinutes'),
      countOf('STUDENT_NO_SHOW').as('studentNoShows'),
      minutesOf('STUDENT_NO_SHOW').as('studentNoShowMinutes'),
      countOf('LATE_CANCELLATION').as('lateCancellations'),
      minutesOf('LATE_CANCELLATION', SCHEDULED_MINUTES).as('lateCancellationMinutes'),
      countOf('LATE_STUDENT_CANCELLATION').as('lateStudentCancellations'),
      minutesOf('LATE_STUDENT_CANCELLATION', SCHEDULED_MINUTES).as('lateStudentCancellationMinutes'),
    ])
    .orderBy((builder) =>
      builder.selectFrom('users').select('name').whereRef('users.id', '=', 'meetings.teacherId'),
    )
    .orderBy('meetings.teacherId')
    .execute();
  return rows.filter(
    (row) =>
      row.approvedMeetings + row.unapprovedMeetings + row.lateCancellations + row.lateStudentCancellations >
      0,
  );
}
