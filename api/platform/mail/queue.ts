import { sql } from 'kysely';
import type { Transaction } from '../actions/transaction';
import { wakeDelivery } from '../delivery/queue';
import { DAY, shift } from '../time';
import type { AttachmentRef } from './tables';

/** Plain text, so that nothing a person typed can become markup. */
export interface Letter {
  subject: string;
  body: string;
  /** If it has not left by then, it is dropped. */
  expiresAt?: string;
  attachment?: AttachmentRef;
}

interface AddressedLetter extends Letter {
  userId: string;
  address: string;
  /** Added below the body when the mail is sent, then erased. The mail is dropped if the link is revoked first. */
  secretLink?: { url: string; hash: string; purpose: string };
}

/** An urgent mail, which someone sits waiting for, passes a backlog such as a whole roster's invitations. */
export async function addToOutbox(
  tx: Transaction,
  mails: readonly AddressedLetter[],
  { urgent = false } = {},
): Promise<void> {
  if (mails.length === 0) return;
  const dueAt = urgent ? shift(tx.now, -7 * DAY) : tx.now;
  const column = (read: (mail: AddressedLetter) => string | undefined): (string | null)[] =>
    mails.map((mail) => read(mail) ?? null);
  await sql`
    insert into mails (
      created_at, next_attempt_at, user_id, address, subject, body, expires_at, secret_link, link_hash, link_purpose,
      attachment
    )
    select ${tx.now}::timestamptz, ${dueAt}::timestamptz, * from unnest(
      ${column((mail) => mail.userId)}::uuid[],
      ${column((mail) => mail.address)}::text[],
      ${column((mail) => mail.subject)}::text[],
      ${column((mail) => mail.body)}::text[],
      ${column((mail) => mail.expiresAt)}::timestamptz[],
      ${column((mail) => mail.secretLink?.url)}::text[],
      ${column((mail) => mail.secretLink?.hash)}::text[],
      ${column((mail) => mail.secretLink?.purpose)}::text[],
      ${column((mail) => mail.attachment && JSON.stringify(mail.attachment))}::jsonb[]
    )
  `.execute(tx.db);
  await wakeDelivery(tx.db, 'mails');
}
