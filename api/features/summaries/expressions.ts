// Parts of a summary in SQL. Each expects `summaries` and `meetings` to be in scope.

import { sql, type RawBuilder } from 'kysely';
import { isoInstant } from '../../platform/db/expressions';
import { attachedFiles } from '../../platform/files/attached';
import { personAt } from '../accounts';
import { ENROLLED_ON_THE_DAY } from '../batches';
import { MISSING, WRITABLE } from '../lookups';
import type { Attendance, StudentComment, SummaryChange, SummaryFlag, TaughtChapter } from './shapes';

export const DUE_AT = sql<string>`(meetings.ends_at + interval '24 hours')`;

export function isOverdue(now: string): RawBuilder<boolean> {
  return sql`(summaries.status = any(${MISSING}::text[]) and ${DUE_AT} <= ${now})`;
}

const IS_WRITABLE = sql`summaries.status = any(${WRITABLE}::text[])`;

export const FLAGS = sql<SummaryFlag[]>`case when ${IS_WRITABLE} then '{}' else summaries.flags end`;

const REPORTED = sql`case when absences.late then 'ABSENT' when not absences.late then 'EXCUSED' end`;

/**
 * While it is being written, a summary follows the batch's roster, and a reported absence stands in for a mark that
 * the teacher has not made. Once submitted it keeps its own.
 */
export const ATTENDANCE = sql<Attendance[]>`(
  select coalesce(json_agg(
    json_build_object(
      'student', ${personAt('users.id')},
      'presence', coalesce(attendance.presence, ${REPORTED}),
      'reported', ${REPORTED}
    )
    order by users.name, users.id
  ), '[]')
  from (
    select student_id from enrolments where ${IS_WRITABLE} and ${ENROLLED_ON_THE_DAY}
    union all
    select student_id from attendance where not ${IS_WRITABLE} and summary_id = summaries.id
  ) as roster
  join users on users.id = roster.student_id
  left join attendance on attendance.summary_id = summaries.id and attendance.student_id = users.id
  left join absences on absences.meeting_id = meetings.id and absences.student_id = users.id
)`;

export const TAUGHT_CHAPTERS = sql<TaughtChapter[]>`(
  select coalesce(json_agg(
    json_build_object('chapter', to_json(chapters), 'finished', taught.finished)
    order by chapters.subject_id, chapters.position
  ), '[]')
  from summary_chapters as taught join chapters on chapters.id = taught.chapter_id
  where taught.summary_id = summaries.id
)`;

export const WORKSHEETS_PATH = '/api/classes/summaries/worksheets';

export const WORKSHEETS = attachedFiles('worksheets', WORKSHEETS_PATH, sql`summary_id = summaries.id`);

export const NEXT_MEETING_DAY = sql<string | null>`(
  select later.day from meetings as later
  where later.class_id = meetings.class_id and later.starts_at > meetings.starts_at
    and later.status not in ('CANCELLED', 'TEACHER_NO_SHOW')
  order by later.starts_at
  limit 1
)`;

export const DEFAULT_HOMEWORK_DUE = sql<string | null>`case when ${IS_WRITABLE} then ${NEXT_MEETING_DAY} end`;

export const STUDENT_COMMENTS = sql<StudentComment[]>`(
  select coalesce(json_agg(
    json_build_object('student', ${personAt('users.id')}, 'text', student_comments.text)
    order by users.name, users.id
  ), '[]')
  from student_comments join users on users.id = student_comments.student_id
  where student_comments.summary_id = summaries.id
)`;

/** A row of `summary_history`. */
export const CHANGE = sql<SummaryChange>`json_build_object(
  'id', summary_history.id::text,
  'from', summary_history.from_status,
  'to', summary_history.to_status,
  'comment', summary_history.comment,
  'by', ${personAt('summaryHistory.userId')},
  'at', ${isoInstant('summaryHistory.createdAt')}
)`;

export const HISTORY = sql<SummaryChange[]>`(
  select coalesce(json_agg(${CHANGE} order by summary_history.id), '[]')
  from summary_history where summary_history.meeting_id = meetings.id
)`;
