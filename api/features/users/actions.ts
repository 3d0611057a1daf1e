import type { Transaction } from '../../db/transaction';
import type { Actor } from '../../permissions';
import { badField, conflict } from '../../refusals';
import { rankRoles } from '../../roles';
import { assertMayAssign } from './policy';
import { toUser } from './queries';
import type { NewUser, User } from './shapes';

export async function createUser(tx: Transaction, actor: Actor, input: NewUser): Promise<User> {
  assertMayAssign(actor, input.roles);
  const roles = rankRoles(input.roles);
  if (!input.email && roles[0] !== 'STUDENT')
    throw badField('email', 'Only a student may have no email address.');

  const created = await tx.db
    .insertInto('users')
    .values({ ...input, roles, timeZone: input.timeZone ?? actor.school.timeZone, createdAt: tx.now })
    .onConflict((existing) => existing.column('email').doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!created) throw conflict('Someone already has this email address.', 'email');
  return toUser(created);
}
