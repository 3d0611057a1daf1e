import { sql, type RawBuilder } from 'kysely';
import { mayAll, mayOwnAs, type Actor, type Permission } from '../../../platform/access/permissions';
import { TEACHING_ROLES } from '../../../platform/access/roles';
import { ENROLLED_ON_THE_DAY } from '../../batches';

/**
 * The rows of `meetings` over which the actor holds a permission. A meeting is one's own if one teaches
 * it, coordinates its batch, or is enrolled in the batch on its day.
 */
export function meetingsInReach(actor: Actor, permission: Permission): RawBuilder<boolean> {
  if (mayAll(actor, permission)) return sql`true`;
  return sql`(${meetingsInReachAsStaff(actor, permission)} or ${meetingsInReachAsStudent(actor, permission)})`;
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

function meetingsInReachAsStudent(actor: Actor, permission: Permission): RawBuilder<boolean> {
  if (!mayOwnAs(actor, permission, 'STUDENT')) return sql`false`;
  // The first condition follows from the second, but inside an `or` only it can use the index on batches.
  return sql`(
    meetings.batch_id = any(array(select batch_id from enrolments where student_id = ${actor.id}))
    and exists (select from enrolments where student_id = ${actor.id} and ${ENROLLED_ON_THE_DAY})
  )`;
}
