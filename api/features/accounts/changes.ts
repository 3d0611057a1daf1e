import { sql } from 'kysely';
import type { Actor } from '../../platform/access/permissions';
import { hasRole, type Role } from '../../platform/access/roles';
import { announce, type Transaction } from '../../platform/actions/transaction';
import { removeAvatar } from './avatars';
import { givenPeople } from './bulk';
import { markPasswordsAsKnownToManagers, clearExposedPasswords } from './known-passwords';
import type { UserRow } from './queries';
import { saveUser } from './records';

// The changes to an account that other features react to.

const ANONYMOUS_NAME = 'Former member';

/** For addresses that the school gives. Where roles change too, call this first. */
export async function changeAddresses(
  tx: Transaction,
  people: readonly { id: string; email: string | null }[],
): Promise<void> {
  if (people.length === 0) return;
  await announce(tx, 'AddressesWanted', { emails: people.flatMap(({ email }) => email ?? []) });
  // A proven registration must not become an unproven one, which the next import would shut out.
  await sql`
    update users set
      email = given.email,
      email_proven = false,
      self_registered = self_registered and not email_proven,
      password_hash = case when given.email is not null then password_hash end
    from ${givenPeople(people)} where users.id = given.id
  `.execute(tx.db);

  const userIds = people.map(({ id }) => id);
  await markPasswordsAsKnownToManagers(tx, userIds);
  await announce(tx, 'AddressesChanged', { userIds });

  const withoutLogin = people.filter(({ email }) => !email).map(({ id }) => id);
  if (withoutLogin.length > 0) await announce(tx, 'AccessRevoked', { userIds: withoutLogin });
}

/** Returns the ids of those who now need a new password. */
export async function changeRoles(
  tx: Transaction,
  people: readonly { id: string; roles: Role[] }[],
): Promise<string[]> {
  if (people.length === 0) return [];
  await sql`
    update users set
      roles = given.roles,
      former_guardian = given.roles = '{GUEST}' and (former_guardian or 'GUARDIAN' = any(users.roles))
    from ${givenPeople(people)} where users.id = given.id
  `.execute(tx.db);

  const userIds = people.map(({ id }) => id);
  await announce(tx, 'RolesChanged', { userIds });
  return clearExposedPasswords(tx, userIds);
}

export async function setActive(
  tx: Transaction,
  actor: Actor,
  id: string,
  active: boolean,
): Promise<UserRow> {
  const user = await saveUser(tx, id, { active });
  if (!active) await announce(tx, 'AccessRevoked', { userIds: [id] });
  await announce(tx, 'ActiveChanged', { actor, userIds: [id], active });
  return user;
}

export function announceLeaving(
  tx: Transaction,
  actor: Actor,
  userIds: readonly string[],
  lastDay?: string | null,
): Promise<void> {
  return announce(tx, 'PeopleLeft', { actor, userIds, lastDay });
}

/** Erases who someone was. Their record stays, so that attendance and hours still add up. */
export async function erasePerson(tx: Transaction, actor: Actor, person: UserRow): Promise<UserRow> {
  const { id, name } = person;
  await removeAvatar(tx, actor, id);
  const anonymous = await saveUser(tx, id, {
    name: ANONYMOUS_NAME,
    email: null,
    emailProven: false,
    passwordHash: null,
    timeZone: actor.school.timeZone,
    language: null,
    country: null,
    phone: null,
    externalId: null,
    studentStatus: 'LEFT',
    guardianName: null,
    guardianEmail: null,
    lastActivity: null,
    anonymisedAt: tx.now,
  });
  await announce(tx, 'PersonErased', {
    id,
    name,
    newName: ANONYMOUS_NAME,
    adultAddress: adultAddressOf(person),
  });
  return anonymous;
}

/** A student may sign in with a parent's address, and a stranger may have registered with one. */
export function adultAddressOf(person: UserRow): string | null {
  const isUnproven = person.selfRegistered && !person.emailProven;
  return isUnproven || hasRole(person, 'STUDENT') ? null : person.email;
}
