import { sql } from 'kysely';
import { msg } from '../../../languages/server';
import { may, type Actor } from '../../platform/access/permissions';
import { hasRole } from '../../platform/access/roles';
import type { Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { conflict, forbidden, notFound } from '../../platform/refusals';
import { assertMayManage } from './policy';
import type { UserRow } from './queries';

/** Holds the row, so that the person cannot gain a role between a check of permission and the change. */
function lockUser(tx: Transaction, id: string): Promise<UserRow> {
  return tx.db
    .selectFrom('users')
    .selectAll()
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => notFound(msg('person')));
}

export async function lockManagedUser(tx: Transaction, actor: Actor, id: string): Promise<UserRow> {
  if (!may(actor, 'USERS_MANAGE')) throw forbidden();
  const user = await lockUser(tx, id);
  assertMayManage(actor, user);
  if (user.anonymisedAt) {
    throw conflict(msg('This person has been anonymised, so their record cannot change.'));
  }
  return user;
}

/** One's own account, or one that one manages. */
export function lockEditableUser(tx: Transaction, actor: Actor, id: string): Promise<UserRow> {
  return id === actor.id ? lockUser(tx, id) : lockManagedUser(tx, actor, id);
}

/** Until the transaction ends, none of them can be deleted or deactivated, or lose a role or a status. */
export async function lockAgainstLeaving(tx: Transaction, ids: readonly string[]): Promise<void> {
  await tx.db.selectFrom('users').select('id').where(isAnyOf('id', ids)).orderBy('id').forShare().execute();
}

export async function assertNotLastRootAdmin(tx: Transaction, leaving: UserRow): Promise<void> {
  if (!leaving.active || !hasRole(leaving, 'ROOT_ADMIN')) return;
  // Two who remove each other at once queue on this lock, and the second finds nobody else left.
  await sql`select pg_advisory_xact_lock(hashtext('classwire root admins'))`.execute(tx.db);
  await tx.db
    .selectFrom('users')
    .select('id')
    .where(sql<boolean>`roles @> '{ROOT_ADMIN}'`)
    .where('active', '=', true)
    .where('id', '<>', leaving.id)
    .executeTakeFirstOrThrow(() =>
      conflict(msg('The last Root admin cannot be removed. Appoint another first.')),
    );
}
