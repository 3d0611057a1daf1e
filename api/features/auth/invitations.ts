import { sql, type NotNull, type RawBuilder } from 'kysely';
import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { clearUnprovenRegistrations } from '../accounts';
import { mailSecretLinks } from './link-mail';
import { startLogin, type SignedIn } from './logins';
import { setPasswordByLink, type PasswordChoice } from './recovery';

const INVITATIONS = sql`select from secret_links where user_id = users.id and purpose = 'invitation'`;

/** Whether a row of `users` has an invitation that has not been used, mailed or copied. */
export const WAS_INVITED = sql<boolean>`exists (${INVITATIONS})`;

/** Whether a row of `users` has been mailed an invitation that still works. */
export function holdsMailedInvitation(now: string): RawBuilder<boolean> {
  return sql`exists (${INVITATIONS} and sent_to = users.email and expires_at > ${now})`;
}

/** Invites those of these people who are active, have an address and have no password. Returns how many. */
export async function invitePeople(tx: Transaction, userIds: readonly string[]): Promise<number> {
  await clearUnprovenRegistrations(tx, userIds);
  return mailInvitations(tx, userIds);
}

async function mailInvitations(tx: Transaction, userIds: readonly string[]): Promise<number> {
  const people = await tx.db
    .selectFrom('users')
    .select(['id', 'name', 'email'])
    .where(isAnyOf('id', userIds))
    .where('active', '=', true)
    .where('email', 'is not', null)
    .where('passwordHash', 'is', null)
    .$narrowType<{ email: NotNull }>()
    .execute();
  await mailSecretLinks(tx, 'invitation', people);
  return people.length;
}

export async function acceptInvitation(tx: Transaction, choice: PasswordChoice): Promise<SignedIn> {
  return startLogin(tx, await setPasswordByLink(tx, 'invitation', choice));
}

export function inviteAfresh(tx: Transaction, { userIds }: Facts['InvitationsRetried']): Promise<number> {
  return mailInvitations(tx, userIds);
}
