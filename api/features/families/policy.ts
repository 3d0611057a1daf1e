import { mayAll, type Actor } from '../../platform/access/permissions';
import { hasRole, STAFF_ROLES } from '../../platform/access/roles';
import { Refusal, conflict, forbidden } from '../../platform/refusals';
import type { UserRow } from '../accounts';

type Candidate = Pick<UserRow, 'id' | 'name' | 'roles' | 'active'>;

/** Why the actor cannot make this person a guardian, if they cannot. */
export function refusalToLink(actor: Actor, person: Candidate): Refusal | undefined {
  if (hasRole(person, 'STUDENT')) {
    return conflict(`${person.name} is a student, and a student is never a guardian.`);
  }
  if (hasRole(person, ...STAFF_ROLES) && !mayAll(actor, 'USERS_MANAGE')) {
    return forbidden('Only an admin can make a member of staff a guardian.');
  }
  return person.active ? undefined : conflict(`${person.name} is deactivated. Reactivate them first.`);
}
