import { mayAll, mayOwnAs, type Actor } from '../../permissions';
import { forbidden } from '../../refusals';
import { ADMIN_ROLES, hasRole, roleItem, type Role } from '../../roles';

function mayAssign(actor: Actor, role: Role): boolean {
  if (ADMIN_ROLES.includes(role)) return hasRole(actor, 'ROOT_ADMIN');
  if (mayAll(actor, 'USERS_MANAGE')) return true;
  return role === 'STUDENT' && mayOwnAs(actor, 'USERS_MANAGE', 'COORDINATOR');
}

export function assertMayAssign(actor: Actor, roles: readonly Role[]): void {
  const refused = roles.find((role) => !mayAssign(actor, role));
  if (refused) throw forbidden(`You cannot give or take the role ${roleItem(refused).text}.`);
}
