import { sql, type RawBuilder } from 'kysely';
import { may, type Actor } from '../../../platform/access/permissions';
import { ADMIN_ROLES, STAFF_ROLES, TEACHING_ROLES, hasRole, roleItem } from '../../../platform/access/roles';
import type { Facts } from '../../../platform/actions/facts';
import type { Transaction } from '../../../platform/actions/transaction';
import type { Db } from '../../../platform/db/database';
import { containsText, isAnyOf } from '../../../platform/db/expressions';
import { mapPage, readPage, type Page, type PageQuery } from '../../../platform/db/paging';
import { resetStreams } from '../../../platform/events/access';
import { idsOfThoseWhoMayAll, personAt, type Person } from '../../accounts';
import {
  BATCH_COORDINATORS,
  batchGuardians,
  batchIsRunning,
  batchStudents,
  batchTeachers,
} from './batch-ties';
import { USER_IS_ADMIN, USER_IS_GUARDIAN, USER_IS_STAFF, USER_IS_STUDENT, USER_MAY_CHAT } from './roles';

/** The school's switch stops direct chat with students, but they can still be put in a group. A guardian never can. */
type Purpose = 'direct' | 'group';

export type Contact = Person & { roles: { text: string; value: string }[]; role: string };

export async function listContacts(
  db: Db,
  now: string,
  actor: Actor,
  { search, forGroup, staff, ...page }: PageQuery & { search?: string; forGroup?: boolean; staff?: boolean },
): Promise<Page<Contact>> {
  const purpose = forGroup && may(actor, 'GROUPS_MANAGE') ? 'group' : 'direct';
  let query = db
    .selectFrom('users')
    .select(['roles', personAt('users.id').as('person')])
    .where(isContact(now, actor, purpose));
  if (staff) query = query.where(USER_IS_STAFF);
  if (search) query = query.where(containsText('users.name', search));

  return mapPage(await readPage(query, { by: ['users.name', 'users.id'] }, page), ({ person, roles }) => ({
    ...person,
    roles: roles.map(roleItem),
    role: roleItem(roles[0] ?? 'GUEST').value,
  }));
}

export async function contactsAmong(
  db: Db,
  now: string,
  actor: Actor,
  userIds: readonly string[],
  purpose: Purpose,
): Promise<Set<string>> {
  if (userIds.length === 0) return new Set();
  const contacts = await db
    .selectFrom('users')
    .select('id')
    .where(isAnyOf('users.id', userIds))
    .where(isContact(now, actor, purpose))
    .execute();
  return new Set(contacts.map((contact) => contact.id));
}

/** The rows of `users` with whom the actor may start a conversation. */
function isContact(now: string, actor: Actor, purpose: Purpose): RawBuilder<boolean> {
  const inReach = anyOf(reaches(now, actor, purpose));
  return sql`(users.id <> ${actor.id} and ${USER_MAY_CHAT} and ${inReach})`;
}

function reaches(now: string, actor: Actor, purpose: Purpose): RawBuilder<unknown>[] {
  const studentsAllowed = purpose === 'group' || actor.school.studentDirectChat;
  if (hasRole(actor, ...STAFF_ROLES)) {
    const students = sql`(${USER_IS_STUDENT} and ${inOwnBatches(now, actor, batchStudents(now))})`;
    const guardians = sql`(${USER_IS_GUARDIAN} and ${inOwnBatches(now, actor, batchGuardians(now))})`;
    return [
      USER_IS_STAFF,
      ...(studentsAllowed ? [students] : []),
      ...(purpose === 'direct' ? [guardians] : []),
    ];
  }
  if (hasRole(actor, 'GUARDIAN')) return [USER_IS_ADMIN, staffOfBatches(now, actor, batchGuardians(now))];
  return studentsAllowed ? [staffOfBatches(now, actor, batchStudents(now))] : [];
}

/** Those who are tied in this way to a batch that the actor teaches or coordinates. An admin needs no batch. */
function inOwnBatches(now: string, actor: Actor, userAs: RawBuilder<unknown>): RawBuilder<boolean> {
  if (hasRole(actor, ...ADMIN_ROLES)) return sql`true`;
  const ownBatches = [
    ...(hasRole(actor, ...TEACHING_ROLES) ? [batchTeachers(now)] : []),
    ...(hasRole(actor, 'COORDINATOR') ? [BATCH_COORDINATORS] : []),
  ];
  return anyOf(ownBatches.map((own) => sharesBatch(now, actor, own, userAs)));
}

/** The teachers and coordinators of the batches to which the actor is tied in this way. */
function staffOfBatches(now: string, actor: Actor, actorAs: RawBuilder<unknown>): RawBuilder<boolean> {
  const ties = [batchTeachers(now), BATCH_COORDINATORS].map((staff) =>
    sharesBatch(now, actor, actorAs, staff),
  );
  return sql`(${USER_IS_STAFF} and ${anyOf(ties)})`;
}

function sharesBatch(
  now: string,
  actor: Actor,
  actorAs: RawBuilder<unknown>,
  userAs: RawBuilder<unknown>,
): RawBuilder<boolean> {
  return sql`users.id in (
    select theirs.user_id from (${userAs}) as theirs
    where theirs.batch_id = any(array(
      select distinct batches.id from (${actorAs}) as mine join batches on batches.id = mine.batch_id
      where mine.user_id = ${actor.id} and ${batchIsRunning(now)}
    ))
  )`;
}

function anyOf(conditions: RawBuilder<unknown>[]): RawBuilder<boolean> {
  return sql`(${sql.join([sql`false`, ...conditions], sql` or `)})`;
}

/** Open apps hold their people's contacts and which threads are closed, and must ask again. */
export async function resetContacts(
  tx: Transaction,
  { before, after }: Facts['SchoolChanged'],
): Promise<void> {
  if (after.studentDirectChat === before.studentDirectChat) return;
  resetStreams(tx, await idsOfThoseWhoMayAll(tx.db, 'SCHOOL_MEMBER'), ['chat']);
}
