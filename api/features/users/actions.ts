import { sql } from 'kysely';
import { msg } from '../../../languages/server';
import type { Actor } from '../../platform/access/permissions';
import { hasRole, rankRoles, withGuardianRole, type Role } from '../../platform/access/roles';
import { announce, type Transaction } from '../../platform/actions/transaction';
import { badField, conflict, forbidden } from '../../platform/refusals';
import {
  IS_NEWCOMER,
  announceLeaving,
  assertMayAssign,
  assertMayManage,
  assertNotLastRootAdmin,
  changeAddresses,
  changeRoles,
  clearUnprovenRegistrations,
  explainDuplicate,
  insertUser,
  knownTo,
  lockEditableUser,
  lockManagedUser,
  mayHandOverAccounts,
  mayManage,
  overwriteRegistration,
  readUser,
  saveDetails,
  toUser,
  type User,
  type UserRow,
} from '../accounts';
import { WAS_INVITED, invitePeople } from '../auth';
import type { Admission, NewUser, UserChange } from './shapes';

/** What the school says of a person, which they cannot change themselves. */
const SCHOOL_FIELDS = ['externalId', 'studentStatus', 'guardianName', 'guardianEmail'] as const;

export async function createUser(
  tx: Transaction,
  actor: Actor,
  { invite, ...input }: NewUser,
): Promise<User> {
  assertMayAssign(actor, input.roles);
  const roles = withGuardianRole(input.roles, false);
  assertReachable(input.email, roles);
  if (input.passwordHash && !input.email) {
    throw badField('email', msg('A password needs an email address to sign in with.'));
  }

  const values = {
    ...input,
    roles,
    passwordKnownTo: input.passwordHash ? knownTo(actor) : null,
    timeZone: input.timeZone ?? actor.school.timeZone,
  };
  if (input.email) await announce(tx, 'AddressesWanted', { emails: [input.email] });
  const claimedId = input.email && (await reclaimAddress(tx, input.email));
  const { id } = claimedId
    ? await overwriteRegistration(tx, claimedId, values)
    : await insertUser(tx, values).catch(explainDuplicate);

  await announce(tx, 'PeopleAdded', { actor, userIds: [id] });
  if (!input.passwordHash && invite !== false) await invitePeople(tx, [id]);
  return readUser(tx.db, actor, id);
}

export async function updateUser(
  tx: Transaction,
  actor: Actor,
  id: string,
  change: UserChange,
): Promise<User> {
  const user = await lockEditableUser(tx, actor, id);
  const current = toUser(actor, user);
  // A client may send the whole record back, so only what differs needs a permission.
  const differs = (field: 'email' | (typeof SCHOOL_FIELDS)[number]): boolean =>
    change[field] !== undefined && change[field] !== current[field];
  if (SCHOOL_FIELDS.some(differs) && !mayManage(actor, user)) {
    throw forbidden(msg('Only the school can change your status, guardian or external id.'));
  }

  const { email = user.email, roles, lastDay, ...details } = change;
  if (lastDay && details.studentStatus !== 'LEFT') {
    throw badField('lastDay', msg('A last day goes with the status Left.'));
  }

  // The address comes first, since new roles may need an invitation to be sent to it.
  if (differs('email')) await setEmail(tx, actor, user, email);
  if (roles) await setRoles(tx, actor, user, roles);
  assertReachable(email, rankRoles(roles ?? user.roles));

  const takesStatusLeft = details.studentStatus === 'LEFT' && (differs('studentStatus') || Boolean(lastDay));
  if (takesStatusLeft) {
    assertMayManage(actor, user);
    await announceLeaving(tx, actor, [id], lastDay);
  }

  const name = details.name ?? user.name;
  await saveDetails(tx, id, { ...details, name, timeZone: details.timeZone ?? undefined });
  if (differs('guardianName') || differs('guardianEmail')) {
    await announce(tx, 'GuardianDetailsChanged', { actor, userIds: [id] });
  }
  return readUser(tx.db, actor, id);
}

/** With `invite`, whoever registered is not trusted: the address's owner is asked to choose a password. */
export async function admitGuest(
  tx: Transaction,
  actor: Actor,
  id: string,
  admission: Admission,
): Promise<User> {
  const user = await lockManagedUser(tx, actor, id);
  if (!hasRole(user, 'GUEST')) throw conflict(msg('{name} has already been admitted.', { name: user.name }));
  if (admission.roles.every((role) => role === 'GUEST')) {
    throw badField('roles', msg('Choose a role other than Guest.'));
  }
  if (admission.roles.includes('GUARDIAN')) {
    throw badField(
      'roles',
      msg("A guest becomes a guardian by being linked to a student, on the student's page."),
    );
  }
  if (admission.invite) await invitePeople(tx, [id]);
  await setRoles(tx, actor, user, admission.roles);
  return readUser(tx.db, actor, id);
}

async function setRoles(
  tx: Transaction,
  actor: Actor,
  user: UserRow,
  wanted: readonly Role[],
): Promise<void> {
  const roles = withGuardianRole(wanted, hasRole(user, 'GUARDIAN'));
  if (roles.join() === user.roles.join()) return;
  assertMayManage(actor, user);
  assertMayAssign(
    actor,
    roles.filter((role) => role !== 'GUEST'),
  );
  if (!roles.includes('ROOT_ADMIN')) await assertNotLastRootAdmin(tx, user);
  const withoutPassword = await changeRoles(tx, [{ id: user.id, roles }]);
  if (withoutPassword.length > 0) await invitePeople(tx, withoutPassword);
  if (hasRole(user, 'STUDENT') && !roles.includes('STUDENT')) await announceLeaving(tx, actor, [user.id]);
}

async function setEmail(tx: Transaction, actor: Actor, user: UserRow, email: string | null): Promise<void> {
  if (user.id === actor.id) {
    throw badField('email', msg('Change your own address on your profile, which asks for your password.'));
  }
  if (!mayHandOverAccounts(actor)) {
    throw forbidden(msg("Only an admin can change someone else's email address."));
  }
  const invited = await tx.db
    .selectFrom('users')
    .select('id')
    .where('id', '=', user.id)
    .where(WAS_INVITED)
    .executeTakeFirst();
  await changeAddresses(tx, [{ id: user.id, email }]).catch(explainDuplicate);
  // The change has ended the invitation that they had.
  if (invited && !user.passwordHash) await invitePeople(tx, [user.id]);
}

/**
 * Takes back the account of a newcomer who registered with this address and never proved it. Returns its id.
 * Never an account with a past: whoever adds the person may choose its password, and would read its chats.
 */
async function reclaimAddress(tx: Transaction, email: string): Promise<string | undefined> {
  const guest = await tx.db
    .selectFrom('users')
    .select(['id', IS_NEWCOMER.as('isNewcomer')])
    .where('email', '=', email)
    .where(sql<boolean>`roles = '{GUEST}'`)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!guest) return undefined;
  const [clearedId] = guest.isNewcomer ? await clearUnprovenRegistrations(tx, [guest.id]) : [];
  if (!clearedId) throw conflict(msg('A guest already has this email address. Admit them instead.'), 'email');
  return clearedId;
}

function assertReachable(email: string | null | undefined, roles: readonly Role[]): void {
  if (!email && roles[0] !== 'STUDENT') {
    throw badField('email', msg('Only a student may have no email address.'));
  }
}
