import { dayText } from '../../../../languages/dates';
import { msg } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import { announce, type Transaction } from '../../../platform/actions/transaction';
import { badField, conflict, forbidden, notFound } from '../../../platform/refusals';
import { dayOf, shift } from '../../../platform/time';
import { assertCanServeAs } from '../../batches';
import { findReason } from '../../lookups';
import { lockTeachers } from '../locks';
import { assertReaches, publishAvailability } from '../policy';
import { assertEndsAfterStart, assertWithinTwoYears } from '../ranges';
import type { LeaveRow } from '../tables';
import { decidesFor, leavesInReach, mayWithdraw, stands } from './policy';
import { readLeave } from './queries';
import type { Leave, LeaveRequest } from './shapes';

/** Leave that a coordinator or an admin enters for someone else needs no second step. */
export async function requestLeave(tx: Transaction, actor: Actor, input: LeaveRequest): Promise<Leave> {
  const { teacherId, start, end, note } = input;
  assertReaches(actor, 'AVAILABILITY_MANAGE', teacherId);
  assertEndsAfterStart(start, end, 'end');
  assertWithinTwoYears(start, end, 'end');
  const reason = findReason(input.reasonId);
  if (reason?.party !== 'TEACHER') throw badField('reasonId', msg("Choose one of a teacher's reasons."));
  if (reason.needsNote && !note) throw badField('note', msg('Say what the reason is.'));
  await assertCanServeAs(tx.db, 'teacher', [teacherId], 'teacherId');
  await lockTeachers(tx, [teacherId]);
  await assertNoOverlap(tx, input);

  const decision = decidesFor(actor, teacherId)
    ? ({ status: 'APPROVED', decidedBy: actor.id } as const)
    : ({ status: 'REQUESTED' } as const);
  const leave = await tx.db
    .insertInto('leaves')
    .values({ teacherId, startsAt: start, endsAt: end, reasonId: reason.id, note, ...decision })
    .returningAll()
    .executeTakeFirstOrThrow();
  return announceLeave(tx, actor, leave);
}

/** Cancels nothing: its meetings need cover from now on. Approving twice changes nothing. */
export async function approveLeave(tx: Transaction, actor: Actor, id: string): Promise<Leave> {
  const leave = await lockToDecide(tx, actor, id);
  if (leave.status === 'APPROVED') return readLeave(tx.db, { actor, now: tx.now }, id);
  if (leave.status !== 'REQUESTED') throw alreadyDecided(leave);
  return decide(tx, actor, id, { status: 'APPROVED' });
}

export async function declineLeave(
  tx: Transaction,
  actor: Actor,
  id: string,
  note?: string | null,
): Promise<Leave> {
  const leave = await lockToDecide(tx, actor, id);
  if (leave.status !== 'REQUESTED') throw alreadyDecided(leave);
  return decide(tx, actor, id, { status: 'DECLINED', decisionNote: note });
}

/** Whatever was arranged for its meetings stays. */
export async function withdrawLeave(tx: Transaction, actor: Actor, id: string): Promise<Leave> {
  const leave = await lockLeave(tx, actor, id);
  assertReaches(actor, 'AVAILABILITY_MANAGE', leave.teacherId);
  if (!stands(leave)) throw alreadyDecided(leave);
  if (!mayWithdraw({ actor, now: tx.now }, leave)) {
    throw forbidden(msg('This leave has begun. Ask a coordinator to withdraw it.'));
  }
  return decide(tx, actor, id, { status: 'WITHDRAWN' });
}

async function decide(
  tx: Transaction,
  actor: Actor,
  id: string,
  decision: Partial<Pick<LeaveRow, 'status' | 'decisionNote'>>,
): Promise<Leave> {
  const leave = await tx.db
    .updateTable('leaves')
    .set({ ...decision, decidedBy: actor.id })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  return announceLeave(tx, actor, leave);
}

async function announceLeave(tx: Transaction, actor: Actor, leave: LeaveRow): Promise<Leave> {
  await publishAvailability(tx, 'LEAVE', leave.teacherId);
  await announce(tx, leave.status === 'REQUESTED' ? 'LeaveRequested' : 'LeaveDecided', { actor, leave });
  return readLeave(tx.db, { actor, now: tx.now }, leave.id);
}

async function lockToDecide(tx: Transaction, actor: Actor, id: string): Promise<LeaveRow> {
  const leave = await lockLeave(tx, actor, id);
  if (decidesFor(actor, leave.teacherId)) return leave;
  throw forbidden(msg('Nobody decides on their own leave. Ask another coordinator or an admin.'));
}

async function lockLeave(tx: Transaction, actor: Actor, id: string): Promise<LeaveRow> {
  const visible = tx.db.selectFrom('leaves').selectAll().where('id', '=', id).where(leavesInReach(actor));
  const { teacherId } = await visible.executeTakeFirstOrThrow(() => notFound(msg('leave')));
  await lockTeachers(tx, [teacherId]);
  // Read again: it may have been decided while this waited for the lock.
  return visible.executeTakeFirstOrThrow(() => notFound(msg('leave')));
}

function alreadyDecided({ status }: LeaveRow): Error {
  return conflict(
    msg(
      'This leave has already been {status, select, APPROVED {approved} DECLINED {declined} other {withdrawn}}.',
      { status },
    ),
  );
}

async function assertNoOverlap(tx: Transaction, { teacherId, start, end }: LeaveRequest): Promise<void> {
  const other = await tx.db
    .selectFrom('leaves')
    .innerJoin('users', 'users.id', 'leaves.teacherId')
    .select(['name', 'timeZone', 'startsAt', 'endsAt', 'status'])
    .where('teacherId', '=', teacherId)
    .where('status', 'in', ['REQUESTED', 'APPROVED'])
    .where('startsAt', '<', end)
    .where('endsAt', '>', start)
    .orderBy('startsAt')
    .executeTakeFirst();
  if (!other) return;

  const first = dayOf(other.startsAt, other.timeZone);
  const last = dayOf(shift(other.endsAt, -1), other.timeZone);
  const values = { name: other.name, status: other.status, first: dayText(first), last: dayText(last) };
  throw conflict(
    first === last
      ? msg(
          "This overlaps {name}'s {status, select, APPROVED {approved} other {requested}} leave on {first}.",
          values,
        )
      : msg(
          "This overlaps {name}'s {status, select, APPROVED {approved} other {requested}} leave from {first} to {last}.",
          values,
        ),
  );
}
