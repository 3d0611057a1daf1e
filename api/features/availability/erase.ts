import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import { publishAvailability } from './policy';

/** The dates of leave stay, since they explain the timetable's past. Why it was taken does not. */
export async function eraseFromAvailability(tx: Transaction, { id }: Facts['PersonErased']): Promise<void> {
  await tx.db.deleteFrom('weeklyHours').where('teacherId', '=', id).execute();
  await tx.db.deleteFrom('teacherSubjects').where('teacherId', '=', id).execute();
  const erased = await tx.db
    .updateTable('leaves')
    .set({ reasonId: null, note: null, decisionNote: null })
    .where('teacherId', '=', id)
    .returning('id')
    .execute();
  if (erased.length > 0) await publishAvailability(tx, 'LEAVE', id);
}
