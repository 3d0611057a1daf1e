import type { Actor } from '../../platform/access/permissions';
import { deleteUnlessReferredTo, type Deletion } from '../../platform/actions/deletion';
import type { Transaction } from '../../platform/actions/transaction';
import { assertNotLastRootAdmin, lockManagedUser } from '../accounts/locks';
import { toUser } from '../accounts/queries';
import { revokeAccess } from '../auth/revoke';
import { saveUser } from './actions';
import type { User } from './shapes';

export async function deactivateUser(tx: Transaction, actor: Actor, id: string): Promise<User> {
  await assertNotLastRootAdmin(tx, await lockManagedUser(tx, actor, id));
  await revokeAccess(tx, [id]);
  return toUser(actor, await saveUser(tx, id, { active: false }));
}

/** Their password works again. Their logins, tokens and calendar feed stay revoked. */
export async function reactivateUser(tx: Transaction, actor: Actor, id: string): Promise<User> {
  await lockManagedUser(tx, actor, id);
  return toUser(actor, await saveUser(tx, id, { active: true }));
}

export async function deleteUser(tx: Transaction, actor: Actor, id: string): Promise<Deletion> {
  const { name } = await deactivateUser(tx, actor, id);
  const deleted = await deleteUnlessReferredTo(tx, tx.db.deleteFrom('users').where('id', '=', id));
  const outcome = deleted
    ? 'deleted'
    : 'deactivated instead, because batches, classes or messages refer to them';
  return { id, deleted, message: `${name} is ${outcome}.` };
}
