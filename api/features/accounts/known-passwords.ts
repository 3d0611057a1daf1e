import type { Actor } from '../../platform/access/permissions';
import { ADMIN_ROLES, STAFF_ROLES, hasRole, type Role } from '../../platform/access/roles';
import { announce, type Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import type { Tables } from '../../platform/db/tables';

// A manager who chooses someone's password, or copies their invitation link, can sign in as that person. If the person
// is later given a role that the manager could not have given, the password is cleared. `passwordKnownTo` records the
// kind of manager. Only a reset or a mailed invitation removes the mark: the manager could have changed the password too.

type KnownTo = Tables['users']['passwordKnownTo'];

interface Account {
  passwordKnownTo: KnownTo;
  roles: readonly Role[];
}

const ROLES_NOT_THEIRS_TO_GIVE = { COORDINATOR: STAFF_ROLES, ADMIN: ADMIN_ROLES };

/** What to record of an actor who gets to know a password. A Root_admin can give every role, so needs no mark. */
export function knownTo(actor: Actor): KnownTo {
  if (hasRole(actor, 'ROOT_ADMIN')) return null;
  return hasRole(actor, 'ADMIN') ? 'ADMIN' : 'COORDINATOR';
}

/** Whether someone may know the password who could not have given the account its roles. */
export function isPasswordExposed(account: Account): boolean {
  return (
    account.passwordKnownTo !== null && hasRole(account, ...ROLES_NOT_THEIRS_TO_GIVE[account.passwordKnownTo])
  );
}

/** The old address may have been a manager's own, in which case the manager set the password through it. */
export function knownToAfterNewAddress(account: Account): KnownTo {
  if (account.passwordKnownTo || hasRole(account, ...ADMIN_ROLES)) return account.passwordKnownTo;
  return hasRole(account, ...STAFF_ROLES) ? 'ADMIN' : 'COORDINATOR';
}

export async function markPasswordsAsKnownToManagers(
  tx: Transaction,
  userIds: readonly string[],
): Promise<void> {
  const accounts = await tx.db
    .selectFrom('users')
    .select(['id', 'roles', 'passwordKnownTo'])
    .where(isAnyOf('id', userIds))
    .where('passwordHash', 'is not', null)
    .execute();
  for (const passwordKnownTo of ['COORDINATOR', 'ADMIN'] as const) {
    const marked = accounts.filter((account) => knownToAfterNewAddress(account) === passwordKnownTo);
    const ids = marked.map((account) => account.id);
    await tx.db.updateTable('users').set({ passwordKnownTo }).where(isAnyOf('id', ids)).execute();
  }
}

/** Returns the ids that it cleared. */
export async function clearExposedPasswords(tx: Transaction, userIds: readonly string[]): Promise<string[]> {
  const accounts = await tx.db
    .selectFrom('users')
    .select(['id', 'roles', 'passwordKnownTo'])
    .where(isAnyOf('id', userIds))
    .execute();
  const ids = accounts.filter(isPasswordExposed).map((account) => account.id);
  if (ids.length === 0) return [];

  await tx.db
    .updateTable('users')
    .set({ passwordHash: null, passwordKnownTo: null })
    .where(isAnyOf('id', ids))
    .execute();
  await announce(tx, 'AccessRevoked', { userIds: ids });
  await announce(tx, 'PasswordsEnded', { userIds: ids });
  return ids;
}
