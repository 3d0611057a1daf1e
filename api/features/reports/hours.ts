import { isAnyOf } from '../../platform/db/expressions';
import { personAt } from '../accounts';
import { SCHEDULED_MINUTES, countOf, minutesOf } from './figures';
import type { Reader } from './scope';
import type { ReportQuery, TeacherHours } from './shapes';
import { sumOverMeetings } from './slices';

/** One row for each teacher who has something to count, by name. */
export async function readTeacherHours(reader: Reader, query: ReportQuery): Promise<TeacherHours[]> {
  const rows = await sumOverMeetings(reader, 'teacher-hours', query, (meetings) =>
    meetings
      .groupBy('meetings.teacherId')
      .select([
        'meetings.teacherId as key',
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
      .execute(),
  );
  const counted = rows.filter(
    (row) =>
      row.approvedMeetings + row.unapprovedMeetings + row.lateCancellations + row.lateStudentCancellations >
      0,
  );
  const hoursOf = new Map(counted.map(({ key, ...hours }) => [key, hours]));

  const teachers = await reader.db
    .selectFrom('users')
    .select(personAt('users.id').as('teacher'))
    .where(isAnyOf('id', [...hoursOf.keys()]))
    .orderBy('name')
    .orderBy('id')
    .execute();
  return teachers.flatMap(({ teacher }) => {
    const hours = hoursOf.get(teacher.id);
    return hours ? { teacher, ...hours } : [];
  });
}
