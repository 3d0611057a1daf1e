import { sql } from 'kysely';
import { msg } from '../../../languages/server';
import { announce, type Transaction } from '../../platform/actions/transaction';
import { conflict } from '../../platform/refusals';
import { saveUser } from './records';

export interface PasswordChange {
  /** The stored hash that the old password was checked against. */
  checkedHash: string;
  passwordHash: string;
}

interface PasswordReset {
  passwordHash: string;
  /** The address that the link was mailed to, which using it proves. */
  sentTo: string | null;
  /** A manager copied the link, and may be the one who is using it. */
  wasCopied: boolean;
}

export async function replacePassword(
  tx: Transaction,
  id: string,
  { checkedHash, passwordHash }: PasswordChange,
): Promise<void> {
  await tx.db
    .updateTable('users')
    .set({ passwordHash })
    .where('id', '=', id)
    .where('passwordHash', '=', checkedHash)
    .returning('id')
    .executeTakeFirstOrThrow(() => conflict(msg('Your password has just been changed elsewhere.')));
  await announce(tx, 'PasswordsEnded', { userIds: [id] });
}

/** Signs the person out everywhere. Answers their id, unless they are deactivated or the address is no longer theirs. */
export async function resetPassword(
  tx: Transaction,
  id: string,
  { passwordHash, sentTo, wasCopied }: PasswordReset,
): Promise<string | undefined> {
  const before = await tx.db
    .selectFrom('users')
    .select(sql<boolean>`self_registered and not email_proven`.as('isUnproven'))
    .where('id', '=', id)
    .executeTakeFirst();
  const user = await tx.db
    .updateTable('users')
    .set({ passwordHash, emailProven: sql`email_proven or ${sentTo !== null}` })
    .$if(!wasCopied, (account) => account.set({ passwordKnownTo: null }))
    .where('id', '=', id)
    .where('active', '=', true)
    .$if(sentTo !== null, (account) => account.where('email', '=', sentTo))
    .returning('id')
    .executeTakeFirst();
  if (!user) return undefined;

  const userIds = [id];
  await announce(tx, 'AccessRevoked', { userIds });
  await announce(tx, 'PasswordsEnded', { userIds });
  if (before?.isUnproven && sentTo !== null) await announce(tx, 'RegistrationsReclaimed', { userIds });
  return id;
}

export async function setProvenAddress(tx: Transaction, id: string, email: string | null): Promise<void> {
  await saveUser(tx, id, { email, emailProven: true });
  await announce(tx, 'ContactDetailsChanged', { userIds: [id] });
}
