import { sql } from 'kysely';
import { isAnyOf } from '../../db/expressions';
import type { Transaction } from '../../db/transaction';
import { closeSockets } from '../../events/access';

/** Ends every way into these accounts but the password: logins, tokens, calendar feeds, links and sockets. */
export async function revokeAccess(tx: Transaction, userIds: readonly string[]): Promise<void> {
  for (const table of ['logins', 'apiTokens', 'calendarFeeds'] as const) {
    await tx.db.deleteFrom(table).where(isAnyOf('userId', userIds)).execute();
  }
  await revokeSecretLinks(tx, userIds);
  closeSockets(tx, { userIds });
}

/** Mail that has not left yet goes too, as its link would be dead on arrival. */
export async function revokeSecretLinks(tx: Transaction, userIds: readonly string[]): Promise<void> {
  await tx.db.deleteFrom('secretLinks').where(isAnyOf('userId', userIds)).execute();
  await tx.db
    .deleteFrom('mails')
    .where(isAnyOf('userId', userIds))
    .where('secretLink', 'is not', null)
    .where('attempts', '=', 0)
    .execute();
}

/**
 * Shuts out whoever registered with these accounts' addresses and never proved them; other accounts are left
 * alone. Call it before giving a role by address. Returns the ids that it cleared.
 */
export async function clearUnprovenRegistrations(tx: Transaction, userIds: readonly string[]): Promise<string[]> {
  const cleared = await tx.db
    .updateTable('users')
    .set({ passwordHash: null, selfRegistered: false })
    .where(isAnyOf('id', userIds))
    .where('selfRegistered', '=', true)
    .where('emailProven', '=', false)
    .returning('id')
    .execute();
  const clearedIds = cleared.map((user) => user.id);
  if (clearedIds.length === 0) return [];
  await revokeAccess(tx, clearedIds);

  // A guest's account holds nothing but what the registrant typed, so it starts afresh.
  const guests = await tx.db
    .updateTable('users')
    .set({ firstSignInAt: null, lastActivity: null, avatarId: null, phone: null, country: null })
    .where(isAnyOf('id', clearedIds))
    .where(sql<boolean>`roles = '{GUEST}'`)
    .returning('id')
    .execute();
  const guestIds = guests.map((guest) => guest.id);
  await tx.db.deleteFrom('avatars').where(isAnyOf('userId', guestIds)).execute();
  return clearedIds;
}
