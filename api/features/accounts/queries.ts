import { sql, type Selectable } from 'kysely';
import { msg } from '../../../languages/server';
import {
  may,
  rolesWithAll,
  rolesWithAny,
  type Actor,
  type Permission,
} from '../../platform/access/permissions';
import { hasRole, roleItem, type Role } from '../../platform/access/roles';
import type { Db } from '../../platform/db/database';
import { containsText } from '../../platform/db/expressions';
import { mapPage, readPage, type Page } from '../../platform/db/paging';
import type { Tables } from '../../platform/db/tables';
import { forbidden, notFound } from '../../platform/refusals';
import { avatarUrl, type Person } from './person';
import { mayManage, usersInReach } from './policy';
import type { User, UserQuery } from './shapes';

const MAX_APPOINTED = 5000;

export type UserRow = Selectable<Tables['users']>;

export function toUser(viewer: Actor, { passwordHash, ...row }: UserRow): User {
  return {
    ...row,
    avatar: avatarUrl(row.avatarId),
    roles: row.roles.map(roleItem),
    role: roleItem(row.roles[0] ?? 'GUEST').value,
    studentStatus: hasRole(row, 'STUDENT') ? (row.studentStatus ?? 'ACTIVE') : null,
    hasPassword: passwordHash !== null,
    manageable: mayManage(viewer, row) && row.anonymisedAt === null,
  };
}

export async function readUser(db: Db, viewer: Actor, id: string): Promise<User> {
  const isOwn = id === viewer.id || viewer.wardIds.includes(id);
  if (!isOwn && !may(viewer, 'USERS_LIST')) throw forbidden();
  const row = await db
    .selectFrom('users')
    .selectAll()
    .where('id', '=', id)
    .$if(!isOwn, (others) => others.where(usersInReach(viewer)))
    .executeTakeFirstOrThrow(() => notFound(msg('person')));
  return toUser(viewer, row);
}

export async function listUsers(db: Db, viewer: Actor, filter: UserQuery): Promise<Page<User>> {
  const { search, role, status, studentStatus } = filter;
  let query = db.selectFrom('users').selectAll().where(usersInReach(viewer));
  if (search) {
    query = query.where((is) =>
      is.or([containsText('name', search), containsText('email', search), is('externalId', '=', search)]),
    );
  }
  if (role) query = query.where(sql<boolean>`roles @> ${[role]}::text[]`);
  if (status) query = query.where('active', '=', status !== 'DEACTIVATED');
  if (status === 'NEVER_SIGNED_IN') {
    query = query.where('firstSignInAt', 'is', null).where('email', 'is not', null);
  }
  if (status === 'WAITING') query = query.where(sql<boolean>`roles = '{GUEST}' and not former_guardian`);
  if (studentStatus) {
    query = query.where(
      sql<boolean>`'STUDENT' = any(roles) and coalesce(student_status, 'ACTIVE') = ${studentStatus}`,
    );
  }
  return mapPage(await readPage(query, { by: ['name', 'id'] }, filter), (row) => toUser(viewer, row));
}

export async function listAppointed(db: Db, roles: readonly Role[]): Promise<Person[]> {
  const staff = await db
    .selectFrom('users')
    .select(['id', 'name', 'avatarId', 'lastActivity'])
    .where(sql<boolean>`roles && ${roles}::text[]`)
    .where('active', '=', true)
    .orderBy('name')
    .orderBy('id')
    .limit(MAX_APPOINTED)
    .execute();
  return staff.map(({ avatarId, ...person }) => ({ ...person, avatar: avatarUrl(avatarId) }));
}

/** The part of an event's audience that sees everything of its kind. */
export function idsOfThoseWhoMayAll(db: Db, permission: Permission): Promise<string[]> {
  return idsWithAnyRole(db, rolesWithAll(permission));
}

export function idsOfThoseWhoMay(db: Db, permission: Permission): Promise<string[]> {
  return idsWithAnyRole(db, rolesWithAny(permission));
}

async function idsWithAnyRole(db: Db, roles: readonly Role[]): Promise<string[]> {
  const users = await db
    .selectFrom('users')
    .select('id')
    .where(sql<boolean>`roles && ${roles}::text[]`)
    .where('active', '=', true)
    .execute();
  return users.map((user) => user.id);
}
