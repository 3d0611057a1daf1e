import { sql, type RawBuilder } from 'kysely';
import { msg } from '../../../languages/server';
import { mayAll, mayOwnAs, type Actor } from '../../platform/access/permissions';
import { ADMIN_ROLES, hasRole, roleItem, type Role } from '../../platform/access/roles';
import { forbidden } from '../../platform/refusals';

interface Account {
  id: string;
  roles: readonly Role[];
}

/** The rows of `users` that the actor may read in full. */
export function usersInReach(actor: Actor): RawBuilder<boolean> {
  if (mayAll(actor, 'USERS_LIST') || mayOwnAs(actor, 'USERS_LIST', 'COORDINATOR')) return sql`true`;
  if (mayOwnAs(actor, 'USERS_LIST', 'ACCOUNTANT')) return sql`'STUDENT' = any(users.roles)`;
  return sql`false`;
}

export function mayAssign(actor: Actor, role: Role): boolean {
  if (ADMIN_ROLES.includes(role)) return hasRole(actor, 'ROOT_ADMIN');
  if (mayAll(actor, 'USERS_MANAGE')) return true;
  return (role === 'STUDENT' || role === 'GUARDIAN') && mayOwnAs(actor, 'USERS_MANAGE', 'COORDINATOR');
}

export function assertMayAssign(actor: Actor, roles: readonly Role[]): void {
  const refused = roles.find((role) => !mayAssign(actor, role));
  if (refused) {
    throw forbidden(msg('You cannot give or take the role {role}.', { role: roleItem(refused).text }));
  }
}

/** One manages those whose every role one could have given, so only a Root_admin manages their own account. */
export function mayManage(actor: Actor, account: Pick<Account, 'roles'>): boolean {
  // Whoever may make a student may admit a guest as one.
  return account.roles.every((role) => mayAssign(actor, role === 'GUEST' ? 'STUDENT' : role));
}

export function assertMayManage(actor: Actor, account: Account): void {
  if (mayManage(actor, account)) return;
  if (hasRole(account, ...ADMIN_ROLES)) {
    throw forbidden(msg("Only a Root admin can do this to an admin's account."));
  }
  throw forbidden(msg('Only an admin can do this to that account.'));
}

/** Whoever sets an account's address, or holds its invitation link, can get into it. */
export function mayHandOverAccounts(actor: Actor): boolean {
  return mayAll(actor, 'USERS_MANAGE');
}
