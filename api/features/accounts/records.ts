import { sql, type Insertable, type Updateable } from 'kysely';
import { deleteUnlessReferredTo } from '../../platform/actions/deletion';
import { announce, type Transaction } from '../../platform/actions/transaction';
import type { Tables } from '../../platform/db/tables';
import { shift } from '../../platform/time';
import { explainDuplicate } from './duplicates';
import type { UserRow } from './queries';

type UserTable = Tables['users'];

/** What can be stored about a person with nothing following from it. */
type Details = Omit<Updateable<UserTable>, 'id' | 'email' | 'roles' | 'active'>;

export async function insertUser(
  tx: Transaction,
  values: Omit<Insertable<UserTable>, 'createdAt'>,
): Promise<UserRow> {
  const user = await tx.db
    .insertInto('users')
    .values({ ...values, createdAt: tx.now })
    .returningAll()
    .executeTakeFirstOrThrow();
  await announce(tx, 'AccountsCreated', { userIds: [user.id] });
  await announce(tx, 'PeopleChanged', { userIds: [user.id] });
  return user;
}

export async function saveDetails(tx: Transaction, id: string, details: Details): Promise<UserRow> {
  const user = await saveUser(tx, id, details);
  if (details.name) await announce(tx, 'ContactDetailsChanged', { userIds: [id] });
  return user;
}

export async function saveUser(tx: Transaction, id: string, values: Updateable<UserTable>): Promise<UserRow> {
  const before = await tx.db
    .selectFrom('users')
    .select(['name', 'avatarId'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const user = await tx.db
    .updateTable('users')
    .set(values)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow()
    .catch(explainDuplicate);

  await announce(tx, 'PeopleChanged', { userIds: [id] });
  if (user.name !== before.name || user.avatarId !== before.avatarId) {
    await announce(tx, 'NamesOrPicturesChanged', { userIds: [id] });
  }
  return user;
}

/** Gives the record of someone who registered with another's address, and was shut out, to the address's owner. */
export function overwriteRegistration(
  tx: Transaction,
  id: string,
  values: Updateable<UserTable>,
): Promise<UserRow> {
  return saveUser(tx, id, { ...values, active: true, createdAt: tx.now });
}

export async function noteSignIn(tx: Transaction, id: string): Promise<void> {
  const user = await tx.db
    .updateTable('users')
    .set({ lastActivity: tx.now, firstSignInAt: sql`coalesce(first_sign_in_at, ${tx.now})` })
    .where('id', '=', id)
    .returning(sql<boolean>`first_sign_in_at = ${tx.now}`.as('isFirst'))
    .executeTakeFirst();
  if (user?.isFirst) await announce(tx, 'PeopleChanged', { userIds: [id] });
}

/** Stores nothing, and answers false, where the person was last active less than `precisionMs` ago. */
export async function noteActivity(tx: Transaction, id: string, precisionMs: number): Promise<boolean> {
  const noted = await tx.db
    .updateTable('users')
    .set({ lastActivity: tx.now })
    .where('id', '=', id)
    .where(sql<boolean>`coalesce(last_activity < ${shift(tx.now, -precisionMs)}, true)`)
    .returning('id')
    .executeTakeFirst();
  return noted !== undefined;
}

/** Answers false, and keeps the record, where anything refers to it. */
export function deleteUnusedUser(tx: Transaction, id: string): Promise<boolean> {
  return deleteUnlessReferredTo(tx, tx.db.deleteFrom('users').where('id', '=', id));
}
