import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import type { Actor, Permission } from '../../platform/access/permissions';
import type { Db } from '../../platform/db/database';
import type { Tables } from '../../platform/db/tables';
import { ENROLLED_ON_THE_DAY } from '../batches';
import { meetingsInReachAsStaff } from '../classes';
import { resolvePeriod, type Period } from '../school';
import type { Named, Report, ReportQuery } from './shapes';

export const PERMISSION_TO_READ = {
  'class-log': 'REPORT_CLASSES',
  'teacher-hours': 'REPORT_HOURS',
  attendance: 'REPORT_ATTENDANCE',
  coverage: 'REPORT_CLASSES',
  cancellations: 'REPORT_CLASSES',
  'booked-share': 'AVAILABILITY_SEE',
} satisfies Record<Report, Permission>;

/** Who reads a report, and when. */
export interface Reader {
  db: Db;
  actor: Actor;
  now: string;
}

type MeetingsWithSummaries = SelectQueryBuilder<Tables, 'meetings' | 'summaries', object>;

/** What every report counts from: meetings that have started or were cancelled, each with its summary if any. */
export function pastMeetings({ db, now }: Reader): MeetingsWithSummaries {
  return db
    .selectFrom('meetings')
    .leftJoin('summaries', 'summaries.meetingId', 'meetings.id')
    .where(sql<boolean>`(meetings.starts_at <= ${now} or meetings.status = 'CANCELLED')`);
}

/** Of those, the ones in the period that pass the filters and that the reader may see as staff. */
export function reportedMeetings(reader: Reader, report: Report, query: ReportQuery): MeetingsWithSummaries {
  return pastMeetings(reader)
    .where(startsWithin(periodOf(reader, query)))
    .where(meetingsInReachAsStaff(reader.actor, PERMISSION_TO_READ[report]))
    .where(passesFilters(query));
}

export function periodOf({ actor }: Reader, query: ReportQuery): Period {
  return resolvePeriod(query, actor.school.timeZone);
}

export function startsWithin({ start, end }: Period): RawBuilder<boolean> {
  return sql`(meetings.starts_at >= ${start} and meetings.starts_at < ${end})`;
}

export function passesFilters({
  batchId,
  teacherId,
  subjectId,
  studentId,
}: ReportQuery): RawBuilder<boolean> {
  const conditions = [
    sql`true`,
    batchId && sql`meetings.batch_id = ${batchId}`,
    teacherId && sql`meetings.teacher_id = ${teacherId}`,
    subjectId &&
      sql`meetings.class_id in (select class_id from class_subjects where subject_id = ${subjectId})`,
    studentId && hadStudent(studentId),
  ];
  return sql`(${sql.join(conditions.filter(Boolean), sql` and `)})`;
}

/** Once a summary is approved its attendance is the record, whatever becomes of the enrolment. */
function hadStudent(studentId: string): RawBuilder<boolean> {
  return sql`meetings.batch_id in (
      select batch_id from enrolments where student_id = ${studentId}
      union
      select attended.batch_id from attendance
      join summaries as written on written.id = attendance.summary_id
      join meetings as attended on attended.id = written.meeting_id
      where attendance.student_id = ${studentId}
    ) and case when summaries.status = 'APPROVED'
      then exists (select from attendance where summary_id = summaries.id and student_id = ${studentId})
      else exists (select from enrolments where student_id = ${studentId} and ${ENROLLED_ON_THE_DAY})
    end`;
}

/** Embeds the id and name of a table's row. */
export function named(table: string): RawBuilder<Named> {
  return sql`json_build_object('id', ${sql.ref(`${table}.id`)}, 'name', ${sql.ref(`${table}.name`)})`;
}
