import { sql } from 'kysely';
import type { Transaction } from '../actions/transaction';
import type { Db } from '../db/database';
import { DAY, shift } from '../time';

export const MAIL_CHANNEL = 'classwire_mail';

/** Plain text, so that nothing a person typed can become markup. */
export interface Letter {
  subject: string;
  body: string;
  /** Added below the body when the mail is sent, then erased. It is never shown to anyone else. */
  secretLink?: string;
}

/** An urgent mail, which someone sits waiting for, passes a backlog such as a whole roster's invitations. */
export async function addToOutbox(
  tx: Transaction,
  mails: readonly (Letter & { userId: string; address: string })[],
  { urgent = false } = {},
): Promise<void> {
  if (mails.length === 0) return;
  const dueAt = urgent ? shift(tx.now, -7 * DAY) : tx.now;
  const column = (field: keyof (typeof mails)[number]): unknown[] => mails.map((mail) => mail[field] ?? null);
  await sql`
    insert into mails (user_id, address, subject, body, secret_link, created_at, next_attempt_at)
    select *, ${tx.now}::timestamptz, ${dueAt}::timestamptz from unnest(
      ${column('userId')}::uuid[], ${column('address')}::text[], ${column('subject')}::text[],
      ${column('body')}::text[], ${column('secretLink')}::text[]
    )
  `.execute(tx.db);
  await wakeDelivery(tx.db);
}

export async function wakeDelivery(db: Db): Promise<void> {
  await sql`select pg_notify(${MAIL_CHANNEL}, '')`.execute(db);
}
