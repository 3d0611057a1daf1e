import type { Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { addToOutbox, type Letter } from '../../platform/mail/queue';

interface Recipient {
  id: string;
  name: string;
  timeZone: string;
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
    return address ? { ...compose(recipient), userId: recipient.id, address } : [];
  });
  await addToOutbox(tx, mails);
}
