import type { Transaction } from '../actions/transaction';

/** A shared audience never changes, so each event keeps the members of its own moment. */
export async function replaceAudience(
  tx: Transaction,
  previousId: string | null,
  userIds: readonly string[],
): Promise<string> {
  if (previousId) {
    await tx.db.updateTable('audiences').set({ retiredAt: tx.now }).where('id', '=', previousId).execute();
  }
  const { id } = await tx.db
    .insertInto('audiences')
    .values({ userIds: [...userIds] })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}
