import { sql } from 'kysely';
import { announce, type Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';

/** The rows of `users` who are guests with no past here. A member who was made a guest again is not one. */
export const IS_NEWCOMER = sql<boolean>`(
  users.roles = '{GUEST}'
  and not exists (select from thread_members where user_id = users.id)
  and not exists (select from enrolments where student_id = users.id)
  and not exists (select from batch_coordinators where user_id = users.id)
  and not exists (select from meetings where teacher_id = users.id)
)`;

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
  await announce(tx, 'AccessRevoked', { userIds: clearedIds });
  await announce(tx, 'PasswordsEnded', { userIds: clearedIds });
  await announce(tx, 'RegistrationsReclaimed', { userIds: clearedIds });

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
