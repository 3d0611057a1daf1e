import { msg } from '../../../languages/server';
import { announce, type Transaction } from '../../platform/actions/transaction';
import { conflict } from '../../platform/refusals';
import { lockSchool } from './period-lock';
import type { School, SchoolChange } from './shapes';

export async function updateSchool(tx: Transaction, change: SchoolChange): Promise<School> {
  const before = await lockSchool(tx);
  if (before.lockedThrough && change.timeZone && change.timeZone !== before.timeZone) {
    throw conflict(
      msg('A new time zone would move meetings in or out of the locked period. Unlock it first.'),
      'timeZone',
    );
  }
  const after = await tx.db
    .updateTable('school')
    .set({
      name: change.name ?? before.name,
      timeZone: change.timeZone ?? before.timeZone,
      registrationOpen: change.registrationOpen ?? before.registrationOpen,
      secondStepRequired: change.secondStepRequired ?? before.secondStepRequired,
      coordinatorsMayApprove: change.coordinatorsMayApprove ?? before.coordinatorsMayApprove,
      studentDirectChat: change.studentDirectChat ?? before.studentDirectChat,
      noticeHours: change.noticeHours ?? before.noticeHours,
      homeworkBeforeApproval: change.homeworkBeforeApproval ?? before.homeworkBeforeApproval,
      taxPercent: change.taxPercent ?? before.taxPercent,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await announce(tx, 'SchoolChanged', { before, after });
  return after;
}
