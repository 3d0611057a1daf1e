import { randomUUID } from 'node:crypto';
import { sql, type RawBuilder, type NotNull } from 'kysely';
import type { Actor } from '../../platform/access/permissions';
import { hasRole, STAFF_ROLES } from '../../platform/access/roles';
import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { groupBy } from '../../platform/group-by';
import { deleteUnusedUser, setGuardianDetails, insertUsers, mergeDetails } from '../accounts';
import { rememberOutdated } from './former-addresses';
import { deleteLinks, followLinks, insertLinks, lockPeople, type Link } from './links';
import { refusalToLink } from './policy';
import { HAS_MAIL_CONTACT } from './queries';
import { MAX_GUARDIANS } from './shapes';

// A student's `guardianName` and `guardianEmail` stand for their first guardian. Setting them, by hand or from a
// roster, makes that link. An address that cannot be linked is never refused: it stays as a contact for mail.

/** Whether a row of `users` was made from a student's `guardianEmail` and has never been anything more. */
export const IS_UNUSED_GUARDIAN = sql<boolean>`(
  users.roles <@ '{GUARDIAN,GUEST}' and users.password_hash is null and users.first_sign_in_at is null
  and not exists (select from guardianships where guardian_id = users.id and (pays or not is_first))
)`;

export async function followGuardianDetails(
  tx: Transaction,
  { actor, userIds }: Facts['GuardianDetailsChanged'],
): Promise<void> {
  const replaced = await deleteLinks(
    tx,
    sql`is_first and ${isAnyOf('studentId', userIds)} and not exists (
    select from users as student join users as guardian on guardian.email = student.guardian_email
    where student.id = student_id and guardian.id = guardian_id
  )`,
  );
  await renameUnusedGuardians(tx, userIds);
  await followLinks(tx, [...replaced, ...(await linkContacts(tx, actor, isAnyOf('users.id', userIds)))]);
  await deleteUnusedGuardians(
    tx,
    replaced.map((link) => link.guardianId),
  );
}

/** A new student gets the guardian whom their record names, and a new adult the students whose records name them. */
export async function linkNewPeople(
  tx: Transaction,
  { actor, userIds }: Facts['PeopleAdded'],
): Promise<void> {
  const added = sql`select unnest(${userIds}::uuid[])`;
  const namingThem = sql`
    select student.id from users as student join users as adult on adult.email = student.guardian_email
    where ${isAnyOf('adult.id', userIds)}
  `;
  await followLinks(tx, await linkContacts(tx, actor, sql`users.id in (${added} union ${namingThem})`));
}

/** An unused guardian's record does not stand in the way of a person who is given the same address. */
export async function releaseAddresses(tx: Transaction, { emails }: Facts['AddressesWanted']): Promise<void> {
  const unused = await lockPeople(
    tx,
    sql`email = any(${emails}::text[]) and roles = '{GUARDIAN}' and ${IS_UNUSED_GUARDIAN}`,
  );
  for (const { id } of unused) await deleteUnusedUser(tx, id);
}

export async function copyDetailsToWards(
  tx: Transaction,
  { userIds }: { userIds: readonly string[] },
): Promise<void> {
  await rememberOutdated(tx, userIds);
  const wards = await tx.db
    .selectFrom('guardianships')
    .innerJoin('users', 'users.id', 'guardianships.guardianId')
    .select(['studentId as id', 'users.name as guardianName', 'users.email as guardianEmail'])
    .where(isAnyOf('guardianId', userIds))
    .where('isFirst', '=', true)
    .execute();
  await setGuardianDetails(tx, wards);
}

/** Those of these guardians who were only a name and an address on a record that no longer has them. */
export async function deleteUnusedGuardians(tx: Transaction, userIds: readonly string[]): Promise<void> {
  const unused = await lockPeople(
    tx,
    sql`${isAnyOf('id', userIds)} and roles = '{GUEST}' and ${IS_UNUSED_GUARDIAN}`,
  );
  for (const { id } of unused) await deleteUnusedUser(tx, id);
}

async function linkContacts(tx: Transaction, actor: Actor, students: RawBuilder<boolean>): Promise<Link[]> {
  const otherGuardians = sql<number>`(
    select count(*) from guardianships join users as guardian on guardian.id = guardian_id
    where student_id = users.id and guardian.email <> users.guardian_email
  )`;
  const contacts = await tx.db
    .selectFrom('users')
    .select(['id as studentId', 'guardianName as name', 'guardianEmail as email', 'timeZone'])
    .where(students)
    .where(HAS_MAIL_CONTACT)
    .where(otherGuardians, '<', MAX_GUARDIANS)
    .$narrowType<{ email: NotNull }>()
    .execute();
  if (contacts.length === 0) return [];

  const byAddress = groupBy(contacts, (contact) => contact.email);
  const holders = await lockPeople(tx, sql`email = any(${[...byAddress.keys()]}::text[])`);
  const taken = new Set(holders.map((holder) => holder.email));
  const added = [...byAddress]
    .filter(([email]) => !taken.has(email))
    .map(([email, siblings]) => ({
      id: randomUUID(),
      email,
      name: siblings.find((sibling) => sibling.name)?.name ?? email,
      timeZone: siblings[0]?.timeZone,
      roles: ['GUARDIAN' as const],
    }));
  await insertUsers(tx, added, actor.school.timeZone);

  // Someone other than the actor may have typed the address, so staff are only ever linked by name.
  const linkable = holders.filter(
    (holder) => !hasRole(holder, ...STAFF_ROLES) && !refusalToLink(actor, holder),
  );
  const guardians = [...added, ...linkable];
  const links = guardians.flatMap(({ id, email }) =>
    (byAddress.get(email ?? '') ?? []).map(({ studentId }) => ({ studentId, guardianId: id })),
  );
  await insertLinks(tx, links);
  return links;
}

/** Only the guardian of one student, since siblings' records may spell the name differently. */
async function renameUnusedGuardians(tx: Transaction, studentIds: readonly string[]): Promise<void> {
  const { rows } = await sql<{ id: string; name: string }>`
    select users.id, student.guardian_name as name
    from guardianships as link
    join users on users.id = link.guardian_id
    join users as student on student.id = link.student_id
    where ${isAnyOf('student.id', studentIds)} and student.guardian_name <> users.name and ${IS_UNUSED_GUARDIAN}
      and not exists (select from guardianships where guardian_id = users.id and id <> link.id)
  `.execute(tx.db);
  await mergeDetails(tx, rows);
}
