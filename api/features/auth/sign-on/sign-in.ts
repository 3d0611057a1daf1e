import { msg } from '../../../../languages/server';
import type { Transaction } from '../../../platform/actions/transaction';
import { conflict, forbidden } from '../../../platform/refusals';
import { clearUnprovenRegistrations, setProvenAddress } from '../../accounts';
import { tellOfChange } from '../change-mail';
import { startLogin, type SignedIn } from '../logins';
import { insertGuest } from '../registration';
import { deactivated } from '../sign-in';
import { insertLink } from './links';
import { signOnOf, type Identity } from './provider';

/** `timeZone` is the browser's, for a newcomer. */
export async function signInAs(
  tx: Transaction,
  identity: Identity,
  timeZone?: string | null,
): Promise<SignedIn> {
  const userId = (await lockLinkedAccount(tx, identity)) ?? (await linkByAddress(tx, identity, timeZone));
  return startLogin(tx, userId);
}

async function lockLinkedAccount(
  tx: Transaction,
  { issuer, subject }: Identity,
): Promise<string | undefined> {
  const link = tx.db
    .selectFrom('signOnLinks')
    .select('userId')
    .where('issuer', '=', issuer)
    .where('subject', '=', subject);
  const account = await tx.db
    .selectFrom('users')
    .select(['id', 'active'])
    .where('id', '=', link)
    .forNoKeyUpdate()
    .executeTakeFirst();
  // Read again: a password reset may have dropped the link while this waited for the lock.
  if (!account || !(await link.executeTakeFirst())) return undefined;
  if (!account.active) throw deactivated();
  return account.id;
}

async function linkByAddress(tx: Transaction, identity: Identity, timeZone?: string | null): Promise<string> {
  const provider = signOnOf(tx.settings).name;
  const { email, name } = identity;
  if (!email || !identity.emailVerified) {
    throw forbidden(
      msg(
        '{provider} has not verified your email address. Sign in with your password, and link {provider} on your profile.',
        { provider },
      ),
    );
  }

  const memberId = await claimAccount(tx, email);
  const userId =
    memberId ?? (await insertGuest(tx, { name: name ?? email, email, emailProven: true, timeZone }));
  // An address can pass to a new person, who has another subject.
  if (!(await insertLink(tx, userId, identity))) {
    throw conflict(
      msg(
        'The account with this address is linked to another {provider} account. Ask an admin of your school.',
        { provider },
      ),
    );
  }
  if (memberId) await tellOfChange(tx, memberId, 'linked');
  return userId;
}

/** The provider's word proves the address as a mailed link does, and so shuts out a stranger who registered with it. */
async function claimAccount(tx: Transaction, email: string): Promise<string | undefined> {
  const account = await tx.db
    .selectFrom('users')
    .select(['id', 'active'])
    .where('email', '=', email)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!account) return undefined;
  if (!account.active) throw deactivated();
  await clearUnprovenRegistrations(tx, [account.id]);
  await setProvenAddress(tx, account.id, email);
  return account.id;
}
