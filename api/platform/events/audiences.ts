import type { EventWriter } from './live-events';

/** A shared audience never changes, so each event keeps the members of its own moment. */
export async function replaceAudience(
  tx: EventWriter,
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

/** For an audience that no event has used. */
export async function discardAudience(tx: EventWriter, id: string): Promise<void> {
  await tx.db.deleteFrom('audiences').where('id', '=', id).execute();
}
