// What the table of kinds is written in. Each condition sees `reader`, a row of `users`; `subject.id`, one of the
// entry's subjects; and the entry itself as `notifications`.

import { sql, type RawBuilder } from 'kysely';
import { rolesWithAny, type Permission } from '../../platform/access/permissions';
import { TEACHING_ROLES } from '../../platform/access/roles';
import { ENROLLED_ON_THE_DAY } from '../batches';
import { isHomeworkShown } from '../summaries';

export type Condition = RawBuilder<boolean>;

export function holds(permission: Permission): Condition {
  return sql`reader.roles && ${rolesWithAny(permission)}::text[]`;
}

export function isSelfOrWard(studentColumn: string): Condition {
  const student = sql.ref(studentColumn);
  return sql`(${student} = reader.id or exists (
    select from guardianships join users as ward on ward.id = guardianships.student_id and ward.active
    where guardianships.guardian_id = reader.id and ward.id = ${student}
  ))`;
}

export const TEACHES: Condition = sql`(meetings.teacher_id = reader.id and reader.roles && ${TEACHING_ROLES}::text[])`;

export const COORDINATES: Condition = sql`('COORDINATOR' = any(reader.roles) and exists (
  select from batch_coordinators where batch_id = meetings.batch_id and user_id = reader.id
))`;

/** The student of a row of `enrolments` has reported no absence from the row of `meetings`. */
export const IS_EXPECTED: Condition = sql`not exists (
  select from absences where absences.meeting_id = meetings.id and absences.student_id = enrolments.student_id
)`;

/** The enrolments of the reader and their wards for the row of `meetings`. */
const OWN_ENROLMENTS = sql`
  select from enrolments
  where ${ENROLLED_ON_THE_DAY} and enrolments.student_id = any(array(
    select reader.id
    union all
    select ward.id from guardianships join users as ward on ward.id = guardianships.student_id and ward.active
    where guardianships.guardian_id = reader.id
  ))`;

export const ATTENDS: Condition = sql`exists (${OWN_ENROLMENTS})`;
export const WILL_ATTEND: Condition = sql`exists (${OWN_ENROLMENTS} and ${IS_EXPECTED})`;

export function meetingWhere(condition: Condition): Condition {
  return sql`exists (select from meetings where meetings.id = subject.id and ${condition})`;
}

export function summaryWhere(condition: Condition): Condition {
  return sql`exists (
    select from summaries join meetings on meetings.id = summaries.meeting_id
    where summaries.id = subject.id and ${condition}
  )`;
}

export function summaryIs(...statuses: readonly string[]): Condition {
  return summaryWhere(sql`summaries.status = any(${statuses}::text[])`);
}

/** Names a meeting at its present time, so that one which is moved is reminded of anew. */
export const MEETING_OCCASION = sql<string>`(meetings.id || '@' || extract(epoch from meetings.starts_at))`;

export function isAhead(now: string): Condition {
  return sql`(meetings.starts_at > ${now} and meetings.status in ('SCHEDULED', 'RESCHEDULED'))`;
}

export const IS_HOMEWORK_SHOWN: Condition = sql`case when (select homework_before_approval from school)
  then ${isHomeworkShown({ homeworkBeforeApproval: true })}
  else ${isHomeworkShown({ homeworkBeforeApproval: false })}
end`;

/** Names one student's homework with its present due day. */
export const HOMEWORK_OCCASION = sql<string>`concat_ws('@', summaries.id, students.id, summaries.homework_due)`;

/** The reader or a ward, as `students`, is set the homework of the summary that is the subject. */
export function homeworkWhere(condition: Condition): Condition {
  return summaryWhere(sql`exists (
    select from enrolments join users as students on students.id = enrolments.student_id
    where ${ENROLLED_ON_THE_DAY} and ${isSelfOrWard('students.id')} and ${condition}
  )`);
}

export const IS_TO_DO: Condition = sql`(${IS_HOMEWORK_SHOWN} and not exists (
  select from hand_ins where hand_ins.summary_id = summaries.id and hand_ins.student_id = students.id
))`;

export function handInWhere(condition: Condition): Condition {
  return sql`exists (
    select from hand_ins
    join summaries on summaries.id = hand_ins.summary_id
    join meetings on meetings.id = summaries.meeting_id
    where hand_ins.id = subject.id and ${condition}
  )`;
}

/** Joins `messages` to a row of `thread_members` who has yet to read them. */
export const IS_UNREAD_MESSAGE: Condition = sql`(
  messages.thread_id = thread_members.thread_id and messages.seq > thread_members.seen_seq
  and messages.sender_id <> thread_members.user_id and messages.removal is null
)`;

/** Looks among the unread messages of the threads that the reader is in and has not muted. */
export function hasUnreadMessage(condition: Condition): Condition {
  return sql`(${holds('CHAT')} and exists (
    select from thread_members join messages on ${IS_UNREAD_MESSAGE}
    where thread_members.user_id = reader.id and not thread_members.muted and ${condition}
  ))`;
}
