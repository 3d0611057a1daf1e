import { sql } from 'kysely';
import { msg } from '../../../languages/server';
import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import { idsOfThoseWhoMayAll } from '../accounts';
import { isAbout, markRead, settle } from './entries';
import { notify } from './notify';

/** Only the teacher asks: leave that someone else enters is approved at once. It gives no reason, which may be illness. */
export async function notifyOfLeaveRequest(
  tx: Transaction,
  { actor, leave }: Facts['LeaveRequested'],
): Promise<void> {
  const entry = {
    subjectIds: [leave.id],
    title: msg('{name} asks for leave', { name: actor.name }),
    link: '/leave',
  };
  const entries = (await idsOfThoseWhoMayAll(tx.db, 'LEAVE_DECIDE')).map((userId) => ({ ...entry, userId }));
  await notify(tx, 'LEAVE_REQUESTED', entries, { actorId: actor.id });
}

export async function notifyOfLeaveDecision(
  tx: Transaction,
  { actor, leave }: Facts['LeaveDecided'],
): Promise<void> {
  await settle(tx, ['LEAVE_REQUESTED'], isAbout([leave.id]));
  // An approval that has since been withdrawn must not be pushed or mailed.
  await markRead(tx, sql`kind = 'LEAVE_DECIDED' and ${isAbout([leave.id])}`);
  const entry = {
    userId: leave.teacherId,
    subjectIds: [leave.id],
    title: msg('Your leave is {status, select, APPROVED {approved} DECLINED {declined} other {withdrawn}}', {
      status: leave.status,
    }),
    link: '/leave',
  };
  await notify(tx, 'LEAVE_DECIDED', [entry], { actorId: actor.id });
}
