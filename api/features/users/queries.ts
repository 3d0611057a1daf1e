import { sql, type Selectable } from 'kysely';
import type { Db } from '../../db/database';
import type { Tables } from '../../db/tables';
import { rolesWithAll, type Permission } from '../../permissions';
import { roleItem } from '../../roles';
import { avatarUrl } from './person';
import type { User } from './shapes';

export function toUser(row: Selectable<Tables['users']>): User {
  return {
    ...row,
    avatar: avatarUrl(row.avatarId),
    roles: row.roles.map(roleItem),
    role: roleItem(row.roles[0] ?? 'GUEST').value,
  };
}

export async function readUser(db: Db, id: string): Promise<User> {
  return toUser(await db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirstOrThrow());
}

/** The part of an event's audience that sees everything of its kind. */
export async function idsOfThoseWhoMayAll(db: Db, permission: Permission): Promise<string[]> {
  const users = await db
    .selectFrom('users')
    .select('id')
    .where(sql<boolean>`roles && ${rolesWithAll(permission)}::text[]`)
    .where('active', '=', true)
    .execute();
  return users.map((user) => user.id);
}
