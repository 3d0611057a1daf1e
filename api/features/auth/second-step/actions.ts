import { sql } from 'kysely';
import { msg } from '../../../../languages/server';
import type { Caller } from '../../../platform/access/caller';
import type { Actor } from '../../../platform/access/permissions';
import { hasRole } from '../../../platform/access/roles';
import type { Facts } from '../../../platform/actions/facts';
import type { Transaction } from '../../../platform/actions/transaction';
import { isAnyOf } from '../../../platform/db/expressions';
import { conflict, forbidden } from '../../../platform/refusals';
import { lockManagedUser } from '../../accounts';
import { tellOfChange } from '../change-mail';
import { lockOwnAccount } from '../proof-of-owner';
import { endLogins, endOtherLogins, restartSockets } from '../revoke';
import { GUARDED_ROLES, SECOND_STEP_DUE, wrongCode } from './check';
import { counterOf, newAppSecret, newRecoveryCodes, tidyCode } from './codes';

interface RecoveryCodes {
  recoveryCodes: string[];
}

const isOff = (): Error => conflict(msg('The second step is not turned on.'));

/** Nothing changes for the account until a code shows that the app has the new secret. */
export async function startSecondStep(
  tx: Transaction,
  caller: Caller,
): Promise<{ secret: string; uri: string }> {
  const { id, name, email } = await lockOwnAccount(tx, caller);
  const setup = newAppSecret(caller.actor.school.name, email ?? name);
  await tx.db
    .insertInto('secondSteps')
    .values({ userId: id, pendingSecret: setup.secret })
    .onConflict((existing) => existing.column('userId').doUpdateSet({ pendingSecret: setup.secret }))
    .execute();
  return setup;
}

/** Signs the person out everywhere but here, since no other login has passed this step. */
export async function confirmSecondStep(
  tx: Transaction,
  caller: Caller,
  code: string,
): Promise<RecoveryCodes> {
  const { id } = await lockOwnAccount(tx, caller);
  const step = await tx.db
    .selectFrom('secondSteps')
    .select('pendingSecret')
    .where('userId', '=', id)
    .executeTakeFirst();
  if (!step?.pendingSecret) throw conflict(msg('No second step is being set up. Start again.'));
  const lastCounter = counterOf(step.pendingSecret, tidyCode(code), tx.now);
  if (lastCounter === undefined) throw wrongCode();

  const { recoveryCodes, recoveryHashes } = newRecoveryCodes();
  await tx.db
    .updateTable('secondSteps')
    .set({ secret: step.pendingSecret, pendingSecret: null, lastCounter, recoveryHashes })
    .where('userId', '=', id)
    .execute();
  await endOtherLogins(tx, caller);
  await tellOfChange(tx, id, 'secondStepOn');
  return { recoveryCodes };
}

export async function renewRecoveryCodes(tx: Transaction, caller: Caller): Promise<RecoveryCodes> {
  const { id } = await lockOwnAccount(tx, caller);
  const { recoveryCodes, recoveryHashes } = newRecoveryCodes();
  await tx.db
    .updateTable('secondSteps')
    .set({ recoveryHashes })
    .where('userId', '=', id)
    .where('secret', 'is not', null)
    .returning('userId')
    .executeTakeFirstOrThrow(isOff);
  await tellOfChange(tx, id, 'recoveryCodes');
  return { recoveryCodes };
}

export function isSecondStepRequired(school: Actor['school'], person: Pick<Actor, 'roles'>): boolean {
  return school.secondStepRequired && hasRole(person, ...GUARDED_ROLES);
}

export async function turnOffSecondStep(tx: Transaction, caller: Caller): Promise<void> {
  const account = await lockOwnAccount(tx, caller);
  if (isSecondStepRequired(caller.actor.school, account)) {
    throw conflict(msg('Your school requires a second step of admins and accountants.'));
  }
  if (!(await removeSecondStep(tx, account.id))) throw isOff();
}

/** For someone who has lost both their phone and their recovery codes. They still need their password. */
export async function removeSecondStepOf(tx: Transaction, actor: Actor, id: string): Promise<void> {
  if (id === actor.id) {
    throw forbidden(msg('Change your own second step on your profile, which asks for a code.'));
  }
  await lockManagedUser(tx, actor, id);
  if (!(await removeSecondStep(tx, id))) throw isOff();
  // The lost phone may be signed in.
  await endLogins(tx, { userIds: [id] });
}

/** Answers whether it was on. */
export async function removeSecondStep(tx: Transaction, userId: string): Promise<boolean> {
  const step = await tx.db
    .deleteFrom('secondSteps')
    .where('userId', '=', userId)
    .returning('secret')
    .executeTakeFirst();
  if (!step?.secret) return false;
  await tellOfChange(tx, userId, 'secondStepOff');
  return true;
}

/**
 * A stranger's second step must not keep the address's owner out. Once the school has admitted the registrant, it
 * stays until an admin removes it: otherwise the mailbox alone would open their account.
 */
export async function dropSecondStepsOfGuests(
  tx: Transaction,
  { userIds }: Facts['RegistrationsReclaimed'],
): Promise<void> {
  await tx.db
    .deleteFrom('secondSteps')
    .where(isAnyOf('userId', userIds))
    .where(sql<boolean>`(select roles = '{GUEST}' from users where users.id = user_id)`)
    .execute();
}

/** An open socket must not keep what its owner may no longer read. */
export async function holdThoseWithoutSecondStep(
  tx: Transaction,
  { before, after }: Facts['SchoolChanged'],
): Promise<void> {
  if (before.secondStepRequired || !after.secondStepRequired) return;
  const held = await tx.db
    .selectFrom(['users', 'school'])
    .select('users.id')
    .where(SECOND_STEP_DUE)
    .execute();
  restartSockets(tx, { userIds: held.map((user) => user.id) });
}
