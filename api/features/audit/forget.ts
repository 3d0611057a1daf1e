import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import type { Db } from '../../platform/db/database';
import { DAY, shift } from '../../platform/time';

const KEPT_MS = 731 * DAY;

export async function forgetOldAuditEntries(db: Db, now: string): Promise<void> {
  await db.deleteFrom('auditEntries').where('createdAt', '<', shift(now, -KEPT_MS)).execute();
  await db.deleteFrom('deletedPeople').where('deletedAt', '<', shift(now, -KEPT_MS)).execute();
}

export async function eraseFromAuditLog(tx: Transaction, { id }: Facts['PersonErased']): Promise<void> {
  await tx.db.updateTable('auditEntries').set({ ip: '' }).where('userId', '=', id).execute();
}
