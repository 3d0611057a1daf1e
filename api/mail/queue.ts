import { sql } from 'kysely';
import { isAnyOf } from '../db/expressions';
import type { Transaction } from '../db/transaction';

export const MAIL_CHANNEL = 'classwire_mail';

const ROWS_PER_INSERT = 1000;

export interface Recipient {
  id: string;
  name: string;
  timeZone: string;
}

/** Plain text, so that nothing a person typed can become markup. */
export interface Letter {
  subject: string;
  body: string;
  /** Added below the body when the mail is sent, then erased. It is never shown to anyone else. */
  secretLink?: string;
}

/**
 * Puts one mail for each active person in the outbox, to leave once the transaction commits.
 * A student without an address is reached through their guardian.
 */
export async function queueMail(
  tx: Transaction,
  userIds: readonly string[],
  compose: (recipient: Recipient) => Letter,
): Promise<void> {
  const people = await tx.db
    .selectFrom('users')
    .select(['id', 'name', 'timeZone', 'email', 'guardianEmail'])
    .where(isAnyOf('id', userIds))
    .where('active', '=', true)
    .execute();

  const mails = people.flatMap(({ email, guardianEmail, ...recipient }) => {
    const address = email ?? guardianEmail;
    if (!address) return [];
    return { ...compose(recipient), userId: recipient.id, address, createdAt: tx.now, nextAttemptAt: tx.now };
  });
  for (let start = 0; start < mails.length; start += ROWS_PER_INSERT) {
    await tx.db
      .insertInto('mails')
      .values(mails.slice(start, start + ROWS_PER_INSERT))
      .execute();
  }
  if (mails.length > 0) await sql`select pg_notify(${MAIL_CHANNEL}, '')`.execute(tx.db);
}
