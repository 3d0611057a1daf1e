import type { Transaction } from '../../db/transaction';
import { badField } from '../../refusals';
import { hashSecret, newSecret } from '../../secrets';
import { DAY, shift } from '../../time';

const PURPOSES = {
  setup: { page: '/authentication/setup', lifetimeMs: 7 * DAY },
};

type Purpose = keyof typeof PURPOSES;

/** A link that works once. It starts with the configured address, never with a request's Host. */
export async function issueSecretLink(
  tx: Transaction,
  purpose: Purpose,
  userId: string | null,
): Promise<string> {
  const { page, lifetimeMs } = PURPOSES[purpose];
  const { secret, hash } = newSecret();
  await tx.db
    .insertInto('secretLinks')
    .values({ hash, purpose, userId, expiresAt: shift(tx.now, lifetimeMs) })
    .execute();
  return `${tx.settings.publicUrl}${page}?token=${secret}`;
}

/** Uses the link up, and returns whom it was for. */
export async function redeemSecretLink(
  tx: Transaction,
  purpose: Purpose,
  token: string,
): Promise<string | null> {
  const link = await tx.db
    .deleteFrom('secretLinks')
    .where('hash', '=', hashSecret(token))
    .where('purpose', '=', purpose)
    .where('expiresAt', '>', tx.now)
    .returning('userId')
    .executeTakeFirst();
  if (!link) throw badField('token', 'This link has expired or has already been used.');
  return link.userId;
}
