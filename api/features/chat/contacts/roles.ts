import { sql, type RawBuilder } from 'kysely';
import { ADMIN_ROLES, STAFF_ROLES, type Role } from '../../../platform/access/roles';

// Conditions on a row of `users`. In chat, whoever has a staff role counts as staff and as nothing else.

export const USER_IS_ADMIN = holdsAny(ADMIN_ROLES);
export const USER_IS_STAFF = holdsAny(STAFF_ROLES);
export const USER_IS_STUDENT = sql<boolean>`(${holdsAny(['STUDENT'])} and not ${USER_IS_STAFF})`;
export const USER_IS_GUARDIAN = sql<boolean>`(${holdsAny(['GUARDIAN'])} and not ${USER_IS_STAFF})`;
export const USER_MAY_CHAT = sql<boolean>`(users.active and ${holdsAny([...STAFF_ROLES, 'STUDENT', 'GUARDIAN'])})`;

function holdsAny(roles: readonly Role[]): RawBuilder<boolean> {
  return sql`(users.roles && ${sql.lit(`{${roles.join()}}`)}::text[])`;
}
