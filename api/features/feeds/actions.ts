import type { Actor } from '../../platform/access/permissions';
import type { Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { newSecret } from '../../platform/secrets';

/** Replaces any earlier address. Only its hash is kept, so it can be shown just this once. */
export async function createFeed(tx: Transaction, actor: Actor): Promise<{ url: string }> {
  const { secret, hash } = newSecret();
  const feed = { secretHash: hash, createdAt: tx.now };
  await tx.db
    .insertInto('calendarFeeds')
    .values({ userId: actor.id, ...feed })
    .onConflict((existing) => existing.column('userId').doUpdateSet(feed))
    .execute();
  return { url: `${tx.settings.publicUrl}/api/feeds/${secret}/calendar.ics` };
}

export async function revokeFeeds(
  tx: Transaction,
  { userIds }: { userIds: readonly string[] },
): Promise<void> {
  await tx.db.deleteFrom('calendarFeeds').where(isAnyOf('userId', userIds)).execute();
}
