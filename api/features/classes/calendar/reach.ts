import { sql, type RawBuilder } from 'kysely';
import {
  mayAll,
  mayOwnAs,
  ownStudentIds,
  type Actor,
  type Permission,
} from '../../../platform/access/permissions';
import { TEACHING_ROLES } from '../../../platform/access/roles';
import { isAnyOf } from '../../../platform/db/expressions';
import { peopleAmong, type Person } from '../../accounts';
import { ENROLLED_ON_THE_DAY, enrolledOn } from '../../batches';

/**
 * The rows of `meetings` over which the actor holds a permission. A meeting is one's own if one teaches
 * it, coordinates its batch, or oneself or a ward is enrolled in the batch on its day.
 */
export function meetingsInReach(actor: Actor, permission: Permission): RawBuilder<boolean> {
  if (mayAll(actor, permission)) return sql`true`;
  return sql`(${meetingsInReachAsStaff(actor, permission)} or ${meetingsOfStudents(ownStudentIds(actor, permission))})`;
}

/** Staff see more of a meeting than its students do, and one person can be both, in different batches. */
export function meetingsInReachAsStaff(actor: Actor, permission: Permission): RawBuilder<boolean> {
  if (mayAll(actor, permission)) return sql`true`;
  const taught = mayOwnAs(actor, permission, ...TEACHING_ROLES)
    ? sql`meetings.teacher_id = ${actor.id}`
    : sql`false`;
  const coordinated = mayOwnAs(actor, permission, 'COORDINATOR')
    ? sql`meetings.batch_id = any(array(select batch_id from batch_coordinators where user_id = ${actor.id}))`
    : sql`false`;
  return sql`(${taught} or ${coordinated})`;
}

/** The rows of `meetings` on whose day any of these students is enrolled in the batch. */
export function meetingsOfStudents(studentIds: readonly string[]): RawBuilder<boolean> {
  if (studentIds.length === 0) return sql`false`;
  const theirs = isAnyOf('enrolments.studentId', studentIds);
  // The first condition follows from the second, but inside an `or` only it can use the index on batches.
  return sql`(
    meetings.batch_id = any(array(select batch_id from enrolments where ${theirs}))
    and exists (select from enrolments where ${theirs} and ${ENROLLED_ON_THE_DAY})
  )`;
}

/** One student's meetings, as far as the actor may tell: when a classmate joined or left is not a family's to see. */
export function meetingsShownOf(
  actor: Actor,
  permission: Permission,
  studentId: string,
): RawBuilder<boolean> {
  const attended = meetingsOfStudents([studentId]);
  if (ownStudentIds(actor, permission).includes(studentId)) return attended;
  return sql`(${attended} and ${meetingsInReachAsStaff(actor, permission)})`;
}

/** The rows of `meetings` that the actor teaches, coordinates or attends, or that a ward of theirs attends. */
export function meetingsInvolving(actor: Actor): RawBuilder<boolean> {
  return sql`(
    meetings.teacher_id = ${actor.id}
    or meetings.batch_id = any(array(select batch_id from batch_coordinators where user_id = ${actor.id}))
    or ${meetingsOfStudents([actor.id, ...actor.wardIds])}
  )`;
}

/** Embeds those of the actor's wards who attend the meeting whose row goes by this name. */
export function wardsAt(actor: Actor, meeting: string): RawBuilder<Person[]> {
  if (actor.wardIds.length === 0) return sql`'[]'::json`;
  const row = sql.table(meeting);
  return peopleAmong(sql`
    select student_id from enrolments
    where batch_id = ${row}.batch_id and ${isAnyOf('studentId', actor.wardIds)} and ${enrolledOn(sql`${row}.day`)}
  `);
}
