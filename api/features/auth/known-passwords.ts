import type { Actor } from '../../platform/access/permissions';
import { ADMIN_ROLES, STAFF_ROLES, hasRole, type Role } from '../../platform/access/roles';
import type { Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import type { Tables } from '../../platform/db/tables';
import { revokeAccess } from './revoke';

// Whoever chooses someone's password, or copies their invitation link, can get into the account. That must never
// bring them a role that they could not have given. Changing the password proves nothing, since they could have
// done that too: only a reset or a mailed invitation does.

type KnownTo = Tables['users']['passwordKnownTo'];

interface Account {
  passwordKnownTo: KnownTo;
  roles: readonly Role[];
}

const OUT_OF_REACH = { COORDINATOR: STAFF_ROLES, ADMIN: ADMIN_ROLES };

/** What to record of an actor who gets to know a password. No role is out of a Root_admin's reach. */
export function knownTo(actor: Actor): KnownTo {
  if (hasRole(actor, 'ROOT_ADMIN')) return null;
  return hasRole(actor, 'ADMIN') ? 'ADMIN' : 'COORDINATOR';
}

export function outgrowsPassword(account: Account): boolean {
  return account.passwordKnownTo !== null && hasRole(account, ...OUT_OF_REACH[account.passwordKnownTo]);
}

/** A mailed link vouches only for its address. The old one may have been that of whoever manages such people. */
export function knownToAfterNewAddress(account: Account): KnownTo {
  if (account.passwordKnownTo || hasRole(account, ...ADMIN_ROLES)) return account.passwordKnownTo;
  return hasRole(account, ...STAFF_ROLES) ? 'ADMIN' : 'COORDINATOR';
}

/** Call it when the school changes people's addresses, and before it changes their roles. */
export async function doubtPasswords(tx: Transaction, userIds: readonly string[]): Promise<void> {
  const accounts = await tx.db
    .selectFrom('users')
    .select(['id', 'roles', 'passwordKnownTo'])
    .where(isAnyOf('id', userIds))
    .where('passwordHash', 'is not', null)
    .execute();
  for (const passwordKnownTo of ['COORDINATOR', 'ADMIN'] as const) {
    const doubted = accounts.filter((account) => knownToAfterNewAddress(account) === passwordKnownTo);
    const ids = doubted.map((account) => account.id);
    await tx.db.updateTable('users').set({ passwordKnownTo }).where(isAnyOf('id', ids)).execute();
  }
}

/** Returns the ids that it cleared. */
export async function clearOutgrownPasswords(tx: Transaction, userIds: readonly string[]): Promise<string[]> {
  const accounts = await tx.db
    .selectFrom('users')
    .select(['id', 'roles', 'passwordKnownTo'])
    .where(isAnyOf('id', userIds))
    .execute();
  const ids = accounts.filter(outgrowsPassword).map((account) => account.id);
  if (ids.length === 0) return [];

  await tx.db
    .updateTable('users')
    .set({ passwordHash: null, passwordKnownTo: null })
    .where(isAnyOf('id', ids))
    .execute();
  await revokeAccess(tx, ids);
  return ids;
}
