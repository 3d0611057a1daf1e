import type { Transaction } from '../../platform/actions/transaction';
import { resetStreams } from '../../platform/events/access';
import { conflict } from '../../platform/refusals';
import { idsOfThoseWhoMayAll } from '../accounts/queries';
import type { School, SchoolChange } from './shapes';

export async function updateSchool(tx: Transaction, change: SchoolChange): Promise<School> {
  const before = await tx.db.selectFrom('school').selectAll().forUpdate().executeTakeFirstOrThrow();
  if (before.lockedThrough && change.timeZone && change.timeZone !== before.timeZone) {
    throw conflict(
      'A new time zone would move meetings in or out of the locked period. Unlock it first.',
      'timeZone',
    );
  }
  const after = await tx.db
    .updateTable('school')
    .set({
      name: change.name ?? before.name,
      timeZone: change.timeZone ?? before.timeZone,
      registrationOpen: change.registrationOpen ?? before.registrationOpen,
      coordinatorsMayApprove: change.coordinatorsMayApprove ?? before.coordinatorsMayApprove,
      studentDirectChat: change.studentDirectChat ?? before.studentDirectChat,
    })
    .returningAll()
    .executeTakeFirstOrThrow();

  // Open apps hold what their people may do, and must ask again.
  if (after.coordinatorsMayApprove !== before.coordinatorsMayApprove) {
    resetStreams(tx, await idsOfThoseWhoMayAll(tx.db, 'STAFF_LIST'), ['summary']);
  }
  if (after.studentDirectChat !== before.studentDirectChat) {
    resetStreams(tx, await idsOfThoseWhoMayAll(tx.db, 'SCHOOL_MEMBER'), ['chat']);
  }
  return after;
}
