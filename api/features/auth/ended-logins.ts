import { sql } from 'kysely';
import { msg, type Message } from '../../../languages/server';
import type { Transaction } from '../../platform/actions/transaction';
import type { Db } from '../../platform/db/database';
import { Refusal, unauthenticated } from '../../platform/refusals';
import { hashSecret } from '../../platform/secrets';

/** Changes when the password does, and tells nothing about it. */
const PASSWORD_STAMP = sql<Buffer | null>`sha256(convert_to(users.password_hash, 'UTF8'))`;

/** Keeps what `refreshRefusal` needs once the login itself is gone. */
export async function noteIssuedLogin(
  tx: Transaction,
  login: { userId: string; refreshHash: string; expiresAt: string },
): Promise<void> {
  const passwordStamp = tx.db
    .selectFrom('users')
    .select(PASSWORD_STAMP.as('stamp'))
    .where('id', '=', login.userId);
  await tx.db
    .insertInto('issuedLogins')
    .values({ ...login, passwordStamp })
    .execute();
}

/** A login that was revoked gets its reason, which `fields.login` repeats so that a client can tell it from an expiry. */
export async function refreshRefusal(tx: Transaction, refreshKey: string | undefined): Promise<Refusal> {
  const reason = refreshKey && (await findReasonForEnd(tx, refreshKey));
  if (!reason) return unauthenticated(msg('Refresh token expired'));
  return new Refusal('UNAUTHENTICATED', reason, { fields: { login: reason } });
}

export async function findReasonForEnd(
  { db, now }: { db: Db; now: string },
  refreshKey: string,
): Promise<Message | undefined> {
  const account = await db
    .selectFrom('issuedLogins')
    .leftJoin('users', 'users.id', 'issuedLogins.userId')
    .select(['users.active', 'users.email'])
    .select(sql<boolean>`password_stamp is distinct from ${PASSWORD_STAMP}`.as('passwordChanged'))
    .where('refreshHash', '=', hashSecret(refreshKey))
    .where('expiresAt', '>', now)
    .executeTakeFirst();
  if (!account) return undefined;
  if (account.active === null) return msg('Your account has been deleted.');
  if (!account.active) return msg('Your account has been deactivated. Ask your school if that is a mistake.');
  if (account.email === null) return msg('Your account no longer has an email address to sign in with.');
  return account.passwordChanged
    ? msg('Your password has been changed or reset since you signed in here.')
    : undefined;
}
