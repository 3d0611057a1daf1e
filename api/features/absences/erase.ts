import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import { publishAbsences, type ChangedAbsence } from './publish';

/** Why a child was away goes with their name, and so does whatever the person wrote about another's absence. */
export async function eraseFromAbsences(tx: Transaction, { id }: Facts['PersonErased']): Promise<void> {
  const changed: ChangedAbsence[] = [];
  for (const table of ['absences', 'absencePeriods'] as const) {
    const theirs = tx.db.deleteFrom(table).where('studentId', '=', id).returning('studentId');
    const written = tx.db
      .updateTable(table)
      .set({ note: null })
      .where('reportedBy', '=', id)
      .returning('studentId');
    changed.push(...(await theirs.execute()), ...(await written.execute()));
  }
  await publishAbsences(tx, changed);
}
