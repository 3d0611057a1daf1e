import { sql, type RawBuilder } from 'kysely';
import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';

export async function keepNameForAuditLog(
  tx: Transaction,
  { id, name }: Facts['PersonDeleted'],
): Promise<void> {
  await tx.db
    .insertInto('deletedPeople')
    .values({ id, name, deletedAt: tx.now })
    .onConflict((existing) => existing.column('id').doUpdateSet({ name, deletedAt: tx.now }))
    .execute();
}

/** The name of whoever a column refers to, if they have been deleted. */
export function deletedNameAt(column: string): RawBuilder<string | null> {
  return sql`(select name from deleted_people where deleted_people.id = ${sql.ref(column)})`;
}
