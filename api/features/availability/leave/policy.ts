import { sql, type RawBuilder } from 'kysely';
import { mayAll, type Actor } from '../../../platform/access/permissions';
import type { Viewing } from '../../batches';
import type { LeaveRow } from '../tables';

/** The rows of `leaves` that the actor sees. Those who only watch the timetable learn of leave once it is approved. */
export function leavesInReach(actor: Actor): RawBuilder<boolean> {
  if (mayAll(actor, 'AVAILABILITY_MANAGE')) return sql`true`;
  const own = sql<boolean>`leaves.teacher_id = ${actor.id}`;
  return mayAll(actor, 'AVAILABILITY_SEE') ? sql`(${own} or leaves.status = 'APPROVED')` : own;
}

export function seesReason(actor: Actor, teacherId: string): boolean {
  return teacherId === actor.id || mayAll(actor, 'AVAILABILITY_MANAGE');
}

export function decidesFor(actor: Actor, teacherId: string): boolean {
  return teacherId !== actor.id && mayAll(actor, 'LEAVE_DECIDE');
}

export function stands({ status }: LeaveRow): boolean {
  return status === 'REQUESTED' || status === 'APPROVED';
}

/** Once approved leave has begun it is a record, which its teacher cannot take back. */
export function mayWithdraw({ actor, now }: Viewing, leave: LeaveRow): boolean {
  if (decidesFor(actor, leave.teacherId)) return true;
  return leave.teacherId === actor.id && (leave.status !== 'APPROVED' || leave.startsAt > now);
}
