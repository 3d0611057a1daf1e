import { sql } from 'kysely';
import { isAnyOf } from '../../db/expressions';
import type { Transaction } from '../../db/transaction';
import { closeSockets, resetStreams } from '../../events/access';
import { STAFF_ROLES } from '../../roles';

/** The rows of `users` who are guests with no past here. A member who was made a guest again is not one. */
export const IS_NEWCOMER = sql<boolean>`(
  users.roles = '{GUEST}'
  and not exists (select from thread_members where user_id = users.id)
  and not exists (select from enrolments where student_id = users.id)
  and not exists (select from batch_coordinators where user_id = users.id)
  and not exists (select from meetings where teacher_id = users.id)
)`;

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

/** Call it once people's roles have been written, so that nothing opened under the old ones stays open. */
export async function followRoleChanges(tx: Transaction, userIds: readonly string[]): Promise<void> {
  await tx.db
    .deleteFrom('apiTokens')
    .where(isAnyOf('userId', userIds))
    .where(sql<boolean>`not (select roles && ${STAFF_ROLES}::text[] from users where users.id = user_id)`)
    .execute();
  // Whoever copied a link to the account may not be entitled to its new roles.
  await tx.db
    .deleteFrom('secretLinks')
    .where(isAnyOf('userId', userIds))
    .where('sentTo', 'is', null)
    .execute();
  resetStreams(tx, userIds);
  closeSockets(tx, { userIds });
}

/**
 * Shuts out whoever registered with these accounts' addresses and never proved them; other accounts are left
 * alone. Call it before giving a role by address. Returns the ids that it cleared.
 */
export async function clearUnprovenRegistrations(
  tx: Transaction,
  userIds: readonly string[],
): Promise<string[]> {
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

  // A newcomer's account holds nothing but what the registrant typed, so it starts afresh.
  const guests = await tx.db
    .updateTable('users')
    .set({ firstSignInAt: null, lastActivity: null, avatarId: null, phone: null, country: null })
    .where(isAnyOf('id', clearedIds))
    .where(IS_NEWCOMER)
    .returning('id')
    .execute();
  const guestIds = guests.map((guest) => guest.id);
  await tx.db.deleteFrom('avatars').where(isAnyOf('userId', guestIds)).execute();
  return clearedIds;
}
