import { msg } from '../../../languages/server';
import type { Caller } from '../../platform/access/caller';
import type { Actor } from '../../platform/access/permissions';
import { refundRate, spendRate } from '../../platform/access/rates';
import type { Services, Transaction } from '../../platform/actions/transaction';
import { badField } from '../../platform/refusals';
import { HOUR, MINUTE } from '../../platform/time';
import { replacePassword, setProvenAddress, type PasswordChange } from '../accounts';
import { findCaller } from './callers';
import type { LoginKeys } from './cookies';
import { mailSecretLinks } from './link-mail';
import { isPassword } from './passwords';
import { endOtherLogins, revokeSecretLinks } from './revoke';
import { redeemSecretLink } from './secret-links';

const CONFIRMATIONS_PER_HOUR = 5;

/** Someone at a browser that was left signed in must know the password, and cannot guess at it. Returns its hash. */
export async function checkOwnPassword(
  { database: { db }, settings, clock }: Services,
  actor: Actor,
  password: string,
): Promise<string> {
  const limit = settings.rates.failedSignInsPerAccount;
  const message = msg('Too many wrong passwords: the limit is {limit} in 15 minutes. Try again later.', {
    limit,
  });
  const rate = { key: `own-password:${actor.id}`, limit, windowMs: 15 * MINUTE, message };
  await spendRate(db, clock().toISOString(), rate);

  const { passwordHash } = await db
    .selectFrom('users')
    .select('passwordHash')
    .where('id', '=', actor.id)
    .executeTakeFirstOrThrow();
  if (!passwordHash || !(await isPassword(password, passwordHash))) {
    throw badField('currentPassword', msg('This is not your current password.'));
  }
  await refundRate(db, rate);
  return passwordHash;
}

/** Signs the person out everywhere but here. */
export async function changePassword(
  tx: Transaction,
  { actor, credential }: Caller,
  change: PasswordChange,
): Promise<void> {
  await replacePassword(tx, actor.id, change);
  await endOtherLogins(tx, { actor, credential });
  await revokeSecretLinks(tx, { userIds: [actor.id] });
}

/** The address becomes the account's only once its link is opened, so nobody can take one that is not theirs. */
export async function requestEmailConfirmation(tx: Transaction, actor: Actor, email: string): Promise<void> {
  await spendRate(tx.db, tx.now, {
    key: `confirmation:${actor.id}`,
    limit: CONFIRMATIONS_PER_HOUR,
    windowMs: HOUR,
    message: msg('At most {limit} confirmation mails are sent in an hour. Try again later.', {
      limit: CONFIRMATIONS_PER_HOUR,
    }),
  });
  await tx.db
    .deleteFrom('secretLinks')
    .where('userId', '=', actor.id)
    .where('purpose', '=', 'confirmation')
    .execute();
  await mailSecretLinks(tx, 'confirmation', [{ id: actor.id, name: actor.name, email }]);
}

/**
 * Needs the account's own login as well as the link. Otherwise the owner of an address, by one curious click,
 * would vouch for a stranger who had registered with it.
 */
export async function confirmEmail(
  tx: Transaction,
  token: string,
  { refreshKey }: LoginKeys,
): Promise<string> {
  const { userId, sentTo } = await redeemSecretLink(tx, 'confirmation', token);
  const caller = refreshKey ? await findCaller(tx.db, tx.now, { refreshKey }) : undefined;
  if (caller?.actor.id !== userId) {
    throw badField(
      'token',
      msg(
        'Sign in to the account in this browser, then open the link again. If you did not make the account, recover its password to take it over.',
      ),
    );
  }
  await setProvenAddress(tx, userId, sentTo);
  await revokeSecretLinks(tx, { userIds: [userId] });
  return userId;
}
