import { sql, type RawBuilder } from 'kysely';
import { may, type Actor } from '../../../platform/access/permissions';
import {
  ADMIN_ROLES,
  STAFF_ROLES,
  TEACHING_ROLES,
  hasRole,
  roleItem,
  type Role,
} from '../../../platform/access/roles';
import type { Facts } from '../../../platform/actions/facts';
import type { Transaction } from '../../../platform/actions/transaction';
import type { Db } from '../../../platform/db/database';
import { containsText, isAnyOf } from '../../../platform/db/expressions';
import { mapPage, readPage, type Page, type PageQuery } from '../../../platform/db/paging';
import { resetStreams } from '../../../platform/events/access';
import { idsOfThoseWhoMayAll, personAt, type Person } from '../../accounts';
import { BATCH_COORDINATORS, batchIsRunning, batchStudents, batchTeachers } from './batch-ties';

/** The school's switch stops direct chat with students, but they can still be put in a group. */
type Purpose = 'direct' | 'group';

export type Contact = Person & { roles: { text: string; value: string }[]; role: string };

export const USER_IS_STAFF = holdsAny(STAFF_ROLES);
export const USER_MAY_CHAT = sql<boolean>`(users.active and ${holdsAny([...STAFF_ROLES, 'STUDENT'])})`;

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
  const studentsAllowed = purpose === 'group' || actor.school.studentDirectChat;
  const reaches: RawBuilder<unknown>[] = [sql`false`];

  if (hasRole(actor, ...STAFF_ROLES)) {
    reaches.push(USER_IS_STAFF);
    if (studentsAllowed) reaches.push(...studentsInReach(now, actor));
  } else if (studentsAllowed) {
    for (const staff of [batchTeachers(now), BATCH_COORDINATORS]) {
      reaches.push(sql`(${USER_IS_STAFF} and ${sharesBatch(now, actor, batchStudents(now), staff)})`);
    }
  }
  return sql`(users.id <> ${actor.id} and ${USER_MAY_CHAT} and (${sql.join(reaches, sql` or `)}))`;
}

function studentsInReach(now: string, actor: Actor): RawBuilder<unknown>[] {
  if (hasRole(actor, ...ADMIN_ROLES)) return [sql`true`];
  const ownBatches = [
    ...(hasRole(actor, ...TEACHING_ROLES) ? [batchTeachers(now)] : []),
    ...(hasRole(actor, 'COORDINATOR') ? [BATCH_COORDINATORS] : []),
  ];
  return ownBatches.map((own) => sharesBatch(now, actor, own, batchStudents(now)));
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

function holdsAny(roles: readonly Role[]): RawBuilder<boolean> {
  return sql`(users.roles && ${sql.lit(`{${roles.join()}}`)}::text[])`;
}

/** Open apps hold their people's contacts and which threads are closed, and must ask again. */
export async function resetContacts(
  tx: Transaction,
  { before, after }: Facts['SchoolChanged'],
): Promise<void> {
  if (after.studentDirectChat === before.studentDirectChat) return;
  resetStreams(tx, await idsOfThoseWhoMayAll(tx.db, 'SCHOOL_MEMBER'), ['chat']);
}
