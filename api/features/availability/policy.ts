import { msg } from '../../../languages/server';
import { mayAll, type Actor, type Permission } from '../../platform/access/permissions';
import type { Transaction } from '../../platform/actions/transaction';
import { publishRecords } from '../../platform/events/records';
import { forbidden } from '../../platform/refusals';
import { idsOfThoseWhoMayAll } from '../accounts';

/** Hours and leave are one's own if one is their teacher. */
export function assertReaches(actor: Actor, permission: Permission, teacherId: string): void {
  if (teacherId !== actor.id && !mayAll(actor, permission)) {
    throw forbidden(msg('Only a coordinator or an admin can do this for another teacher.'));
  }
}

/** The event names no record, since not all who see a teacher's leave may know of a request. */
export async function publishAvailability(
  tx: Transaction,
  kind: 'HOURS' | 'LEAVE',
  teacherId: string,
): Promise<void> {
  publishRecords(tx, kind, [], [teacherId, ...(await idsOfThoseWhoMayAll(tx.db, 'AVAILABILITY_SEE'))]);
}
