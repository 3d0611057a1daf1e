import { sql } from 'kysely';
import { msg } from '../../../languages/server';
import type { Transaction } from '../../platform/actions/transaction';
import { badField, type Refusal } from '../../platform/refusals';
import { hashSecret, newSecret } from '../../platform/secrets';
import { DAY, HOUR, shift } from '../../platform/time';

const PURPOSES = {
  setup: { page: '/authentication/setup', lifetimeMs: 7 * DAY },
  invitation: { page: '/authentication/invitation', lifetimeMs: 7 * DAY },
  reset: { page: '/authentication/reset-password', lifetimeMs: HOUR },
  confirmation: { page: '/authentication/confirm-email', lifetimeMs: 7 * DAY },
};

export type Purpose = keyof typeof PURPOSES;

interface Holder {
  userId: string | null;
  /** Only a link that travels by mail proves an address. */
  sentTo: string | null;
}

export const deadLink = (): Refusal =>
  badField('token', msg('This link has expired or has already been used.'));

/** A link that works once, to be handed over by other means than mail. */
export async function issueSecretLink(
  tx: Transaction,
  purpose: Purpose,
  userId: string | null,
): Promise<string> {
  const { link, hash } = newLink(tx, purpose);
  await storeLinks(tx, purpose, [{ userId, sentTo: null, hash }]);
  return link;
}

export async function issueSecretLinks<Recipient extends Holder>(
  tx: Transaction,
  purpose: Purpose,
  recipients: readonly Recipient[],
): Promise<(Recipient & { link: string })[]> {
  const issued = recipients.map((recipient) => ({ ...recipient, ...newLink(tx, purpose) }));
  await storeLinks(tx, purpose, issued);
  return issued;
}

/** Uses the link up, and returns whom it was for. */
export function redeemSecretLink(tx: Transaction, purpose: Purpose, token: string): Promise<Holder> {
  return tx.db
    .deleteFrom('secretLinks')
    .where('hash', '=', hashSecret(token))
    .where('purpose', '=', purpose)
    .where('expiresAt', '>', tx.now)
    .returning(['userId', 'sentTo'])
    .executeTakeFirstOrThrow(deadLink);
}

/** It starts with the configured address, never with a request's Host. */
function newLink(tx: Transaction, purpose: Purpose): { link: string; hash: string } {
  const { secret, hash } = newSecret();
  return { link: `${tx.settings.publicUrl}${PURPOSES[purpose].page}?token=${secret}`, hash };
}

async function storeLinks(
  tx: Transaction,
  purpose: Purpose,
  links: (Holder & { hash: string })[],
): Promise<void> {
  const expiresAt = shift(tx.now, PURPOSES[purpose].lifetimeMs);
  await sql`
    insert into secret_links (purpose, expires_at, hash, user_id, sent_to)
    select ${purpose}, ${expiresAt}::timestamptz, * from unnest(
      ${links.map((link) => link.hash)}::text[],
      ${links.map((link) => link.userId)}::uuid[],
      ${links.map((link) => link.sentTo)}::text[]
    )
  `.execute(tx.db);
}
