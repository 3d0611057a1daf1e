import { z } from 'zod';
import { msg } from '../../../languages/server';
import type { Caller } from '../../platform/access/caller';
import type { Services, Transaction } from '../../platform/actions/transaction';
import { problem } from '../../platform/problems';
import { badField, conflict, unauthenticated } from '../../platform/refusals';
import { REQUIRED } from '../../platform/shapes';
import { MINUTE, shift } from '../../platform/time';
import { lockEditableUser, type UserRow } from '../accounts';
import { LOGIN_LIFETIME_MS } from './cookies';
import { checkOwnPassword } from './own-account';
import { MAX_PASSWORD_LENGTH } from './passwords';
import { hasSecondStep, spendCode } from './second-step/check';

const FRESH_LOGIN_MS = 15 * MINUTE;

/** From an authenticator app, or a recovery code. */
export const codeShape = z.string().max(64, problem(msg('This is too long for a code.')));

export const ownerProofShape = z.object({
  currentPassword: z.string().max(MAX_PASSWORD_LENGTH).nullish(),
  code: codeShape.nullish(),
});

/**
 * A browser that was left signed in is not enough to change the ways into an account. It takes the password and the
 * second step, whichever the account has, or with neither a login that has only just begun.
 */
export async function checkOwner(
  { services, actor, credential }: Caller & { services: Services },
  { currentPassword, code }: z.infer<typeof ownerProofShape>,
): Promise<void> {
  const { db } = services.database;
  const { passwordHash } = await db
    .selectFrom('users')
    .select('passwordHash')
    .where('id', '=', actor.id)
    .executeTakeFirstOrThrow();
  if (passwordHash) {
    if (!currentPassword) throw badField('currentPassword', REQUIRED);
    await checkOwnPassword(services, actor, currentPassword);
  }
  if (await hasSecondStep(db, actor.id)) {
    if (!code) throw badField('code', REQUIRED);
    return spendCode(services, actor.id, code);
  }
  const freshIfEndsAfter = shift(services.clock().toISOString(), LOGIN_LIFETIME_MS - FRESH_LOGIN_MS);
  if (!passwordHash && (credential.expiresAt ?? '') < freshIfEndsAfter) {
    throw conflict(msg('To show that it is you, sign out and in again first.'));
  }
}

/** A login that a password reset has just ended must not leave a new way in behind. */
export async function lockOwnAccount(tx: Transaction, { actor, credential }: Caller): Promise<UserRow> {
  const account = await lockEditableUser(tx, actor, actor.id);
  await tx.db
    .selectFrom('logins')
    .select('id')
    .where('id', '=', credential.id)
    .executeTakeFirstOrThrow(() => unauthenticated());
  return account;
}
