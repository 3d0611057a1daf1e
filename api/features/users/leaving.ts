import { msg, sayTo } from '../../../languages/server';
import type { Actor } from '../../platform/access/permissions';
import type { Deletion } from '../../platform/actions/deletion';
import { announce, type Transaction } from '../../platform/actions/transaction';
import {
  adultAddressOf,
  announceLeaving,
  assertNotLastRootAdmin,
  deleteUnusedUser,
  erasePerson,
  lockManagedUser,
  setActive,
  toUser,
  type User,
  type UserRow,
} from '../accounts';

export async function deactivateUser(
  tx: Transaction,
  actor: Actor,
  id: string,
  lastDay?: string,
): Promise<User> {
  const user = await closeAccount(tx, actor, id);
  await announceLeaving(tx, actor, [id], lastDay);
  return toUser(actor, user);
}

/** Their password works again. Their logins, tokens and calendar feed stay revoked, and their enrolments ended. */
export async function reactivateUser(tx: Transaction, actor: Actor, id: string): Promise<User> {
  await lockManagedUser(tx, actor, id);
  return toUser(actor, await setActive(tx, actor, id, true));
}

export async function deleteUser(tx: Transaction, actor: Actor, id: string): Promise<Deletion> {
  const person = await closeAccount(tx, actor, id);
  const { name } = person;
  const deleted = await deleteUnusedUser(tx, id);
  if (deleted) await announce(tx, 'PersonDeleted', { id, name, adultAddress: adultAddressOf(person) });
  else await announceLeaving(tx, actor, [id]);
  const message = deleted
    ? msg('{name} is deleted.', { name })
    : msg('{name} is deactivated instead, because batches, classes or messages refer to them.', { name });
  return { id, deleted, message: sayTo(actor, message) };
}

export async function anonymiseUser(tx: Transaction, actor: Actor, id: string): Promise<User> {
  const person = await closeAccount(tx, actor, id);
  await announceLeaving(tx, actor, [id]);
  return toUser(actor, await erasePerson(tx, actor, person));
}

async function closeAccount(tx: Transaction, actor: Actor, id: string): Promise<UserRow> {
  await assertNotLastRootAdmin(tx, await lockManagedUser(tx, actor, id));
  return setActive(tx, actor, id, false);
}
