import { msg } from '../../../languages/server';
import { mayAll, type Actor } from '../../platform/access/permissions';
import { hasRole, STAFF_ROLES } from '../../platform/access/roles';
import { Refusal, conflict, forbidden } from '../../platform/refusals';
import type { UserRow } from '../accounts';

type Candidate = Pick<UserRow, 'id' | 'name' | 'roles' | 'active'>;

/** Why the actor cannot make this person a guardian, if they cannot. */
export function refusalToLink(actor: Actor, person: Candidate): Refusal | undefined {
  if (hasRole(person, 'STUDENT')) {
    return conflict(
      msg('{person} is a student, and a student is never a guardian.', { person: person.name }),
    );
  }
  if (hasRole(person, ...STAFF_ROLES) && !mayAll(actor, 'USERS_MANAGE')) {
    return forbidden(msg('Only an admin can make a member of staff a guardian.'));
  }
  return person.active
    ? undefined
    : conflict(msg('{person} is deactivated. Reactivate them first.', { person: person.name }));
}
