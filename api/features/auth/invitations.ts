import type { NotNull } from 'kysely';
import type { Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { clearUnprovenRegistrations } from '../accounts';
import { mailSecretLinks } from './link-mail';
import { startLogin, type SignedIn } from './logins';
import { setPasswordByLink, type PasswordChoice } from './recovery';

/** Invites those of these people who are active, have an address and have no password. Returns how many. */
export async function invitePeople(tx: Transaction, userIds: readonly string[]): Promise<number> {
  await clearUnprovenRegistrations(tx, userIds);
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
