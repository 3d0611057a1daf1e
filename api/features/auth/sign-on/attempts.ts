import { msg } from '../../../../languages/server';
import type { Services, Transaction } from '../../../platform/actions/transaction';
import { badInput, type Refusal } from '../../../platform/refusals';
import { hashSecret, newSecret } from '../../../platform/secrets';
import { shift } from '../../../platform/time';
import { SIGN_ON_LIFETIME_MS } from '../cookies';
import { identityFrom, type Checks, type Identity } from './provider';

/** A trip to the provider. Its key is in a cookie, so only the browser that set out can finish it. */
interface Attempt {
  key: string | undefined;
  /** The login that is linking an account, or null for signing in. */
  loginId: string | null;
}

const noAttempt = (): Refusal =>
  badInput(msg('This sign-in has expired, has been used, or was started in another browser. Try again.'));

/** Returns its key. */
export async function openAttempt(tx: Transaction, checks: Checks, loginId: string | null): Promise<string> {
  const { secret, hash } = newSecret();
  await tx.db
    .insertInto('signOnAttempts')
    .values({ ...checks, hash, loginId, expiresAt: shift(tx.now, SIGN_ON_LIFETIME_MS) })
    .execute();
  return secret;
}

/** The provider answers once, so its word is kept with the attempt for as long as a second step may take. */
export async function identify(
  services: Services,
  { key = '', loginId }: Attempt,
  answer: string,
): Promise<Identity> {
  const { db } = services.database;
  const attempt = await db
    .selectFrom('signOnAttempts')
    .selectAll()
    .where('hash', '=', hashSecret(key))
    .where('loginId', 'is not distinct from', loginId)
    .where('expiresAt', '>', services.clock().toISOString())
    .executeTakeFirstOrThrow(noAttempt);
  if (new URLSearchParams(answer).get('state') !== attempt.state) throw noAttempt();
  if (attempt.identity) return attempt.identity;

  const identity = await identityFrom(services, answer, attempt);
  await db.updateTable('signOnAttempts').set({ identity }).where('hash', '=', attempt.hash).execute();
  return identity;
}

export async function closeAttempt(tx: Transaction, { key = '' }: Attempt): Promise<void> {
  await tx.db
    .deleteFrom('signOnAttempts')
    .where('hash', '=', hashSecret(key))
    .returning('hash')
    .executeTakeFirstOrThrow(noAttempt);
}
