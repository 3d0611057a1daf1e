import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Actor } from '../../platform/access/permissions';
import { hasRole, STAFF_ROLES } from '../../platform/access/roles';
import type { Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { insertUsers, mayManage, mergeDetails, type UserRow } from '../accounts';
import { invitePeople, usesSignOn } from '../auth';
import { rememberImported } from './former-addresses';
import { followLinks, insertLinks, lockPeople, type Link } from './links';
import { refusalToLink } from './policy';
import { MAX_GUARDIANS } from './shapes';

/** All that a roster says of the guardian who has one address. */
export interface NamedGuardian {
  email: string;
  name?: string;
  phone?: string;
  /** The students to link. */
  studentIds: string[];
  /** Their name is on a student's record, which has its own way of renaming them. */
  isFirst: boolean;
  /** The importer has confirmed that this member of staff is meant. */
  mayBeStaff: boolean;
  invite: boolean;
}

type Holder = Pick<UserRow, 'name' | 'email' | 'phone' | 'roles'> & {
  hasPassword: boolean;
  usesSignOn: boolean;
  /** Whoever registered never proved the address, and is shut out by the link. */
  unproven: boolean;
};

/** A guardian who can sign in keeps their own details, so a roster then only fills the gaps. */
export function changesToGuardian(
  actor: Actor,
  holder: Holder,
  { name, phone, isFirst }: Pick<NamedGuardian, 'name' | 'phone' | 'isFirst'>,
): { name?: string; phone?: string } {
  if (hasRole(holder, 'STUDENT', ...STAFF_ROLES) || !mayManage(actor, holder)) return {};
  const keepsOwn = (holder.hasPassword || holder.usesSignOn) && !holder.unproven;
  const takesName = holder.name === holder.email || !(keepsOwn || isFirst);
  const takesPhone = !holder.phone || !keepsOwn;
  return {
    ...(name && takesName && name !== holder.name && { name }),
    ...(phone && takesPhone && phone !== holder.phone && { phone }),
  };
}

/** Adds, links and updates guardians, with no statement for each. A link that can no longer be made is passed over. */
export async function storeNamedGuardians(
  tx: Transaction,
  actor: Actor,
  guardians: readonly NamedGuardian[],
): Promise<void> {
  if (guardians.length === 0) return;
  const students = await lockStudents(tx, actor, guardians);
  const holders = await lockHolders(tx, guardians);
  const byAddress = new Map(holders.map((holder) => [holder.email, holder]));

  const links: Link[] = [];
  const added: Parameters<typeof insertUsers>[1][number][] = [];
  const changed: typeof added = [];
  const invitees: string[] = [];
  for (const guardian of guardians) {
    const { email, name = email, phone } = guardian;
    const holder = byAddress.get(email);
    if (holder && !mayLink(actor, holder, guardian)) continue;

    const id = holder?.id ?? randomUUID();
    const wards = guardian.studentIds.flatMap((studentId) => students.get(studentId) ?? []);
    const linked = wards.filter(({ guardianIds }) => guardianIds.size < MAX_GUARDIANS);
    if (linked.length === 0 && !(holder && hasRole(holder, 'GUARDIAN'))) continue;
    for (const ward of linked) {
      ward.guardianIds.add(id);
      links.push({ studentId: ward.id, guardianId: id });
    }

    if (holder) {
      const changes = changesToGuardian(actor, holder, guardian);
      if (changes.name ?? changes.phone) changed.push({ id, ...changes });
    } else added.push({ id, email, name, phone, timeZone: linked[0]?.timeZone, roles: ['GUARDIAN'] });
    if (guardian.invite && (!holder || mayManage(actor, holder))) invitees.push(id);
  }

  await insertUsers(tx, added, actor.school.timeZone);
  // Linking wipes what an unproven registrant typed, so the roster's details come after it.
  await insertLinks(tx, links);
  await mergeDetails(tx, changed);
  await rememberImported(tx, links);
  await followLinks(tx, links);
  if (invitees.length > 0) await invitePeople(tx, invitees);
}

function lockHolders(tx: Transaction, guardians: readonly NamedGuardian[]): Promise<(UserRow & Holder)[]> {
  return tx.db
    .selectFrom('users')
    .selectAll()
    .select(sql<boolean>`password_hash is not null`.as('hasPassword'))
    .select(sql<boolean>`self_registered and not email_proven`.as('unproven'))
    .select(usesSignOn(tx.settings).as('usesSignOn'))
    .where(sql<boolean>`email = any(${guardians.map(({ email }) => email)}::text[])`)
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
}

function mayLink(actor: Actor, holder: UserRow, { mayBeStaff }: NamedGuardian): boolean {
  return !refusalToLink(actor, holder) && (mayBeStaff || !hasRole(holder, ...STAFF_ROLES));
}

interface Ward {
  id: string;
  timeZone: string;
  guardianIds: Set<string>;
}

async function lockStudents(
  tx: Transaction,
  actor: Actor,
  guardians: readonly NamedGuardian[],
): Promise<Map<string, Ward>> {
  const ids = guardians.flatMap(({ studentIds }) => studentIds);
  const students = await lockPeople(tx, sql`${isAnyOf('id', ids)} and active and 'STUDENT' = any(roles)`);
  const wards = new Map<string, Ward>();
  for (const { id, timeZone } of students.filter((student) => mayManage(actor, student))) {
    wards.set(id, { id, timeZone, guardianIds: new Set() });
  }
  const links = await tx.db
    .selectFrom('guardianships')
    .select(['studentId', 'guardianId'])
    .where(isAnyOf('studentId', ids))
    .execute();
  for (const { studentId, guardianId } of links) wards.get(studentId)?.guardianIds.add(guardianId);
  return wards;
}
