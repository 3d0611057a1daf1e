import { sql, type RawBuilder } from 'kysely';
import { msg } from '../../../../languages/server';
import type { Caller } from '../../../platform/access/caller';
import type { Actor } from '../../../platform/access/permissions';
import type { Facts } from '../../../platform/actions/facts';
import { announce, type Transaction } from '../../../platform/actions/transaction';
import type { Db } from '../../../platform/db/database';
import { isAnyOf } from '../../../platform/db/expressions';
import { conflict, forbidden } from '../../../platform/refusals';
import type { ApiSettings } from '../../../platform/settings';
import { lockEditableUser, mayHandOverAccounts } from '../../accounts';
import { tellOfChange } from '../change-mail';
import { lockOwnAccount } from '../proof-of-owner';
import { signOnOf, type Identity } from './provider';

/** A link that was made with an earlier provider does not count. */
export async function findLinkOf(
  db: Db,
  { signOn }: ApiSettings,
  userId: string,
): Promise<{ email: string | null } | undefined> {
  if (!signOn) return undefined;
  return db
    .selectFrom('signOnLinks')
    .select('email')
    .where('userId', '=', userId)
    .where('issuer', '=', signOn.issuer)
    .executeTakeFirst();
}

/** Whether a row of `users` has a link that counts, and so needs no password. */
export function usesSignOn({ signOn }: ApiSettings): RawBuilder<boolean> {
  return sql`exists (select from sign_on_links where user_id = users.id and issuer = ${signOn?.issuer ?? null})`;
}

/** Answers false where either side is already linked. */
export async function insertLink(tx: Transaction, userId: string, identity: Identity): Promise<boolean> {
  const { issuer, subject, email, emailVerified } = identity;
  const link = await tx.db
    .insertInto('signOnLinks')
    .values({ issuer, subject, userId, email, emailVerified })
    .onConflict((taken) => taken.doNothing())
    .returning('userId')
    .executeTakeFirst();
  return link !== undefined;
}

export async function linkOwnAccount(tx: Transaction, caller: Caller, identity: Identity): Promise<void> {
  const { id } = await lockOwnAccount(tx, caller);
  const { name } = signOnOf(tx.settings);
  if (await findLinkOf(tx.db, tx.settings, id)) {
    throw conflict(msg('You have already linked a {provider} account. Unlink it first.', { provider: name }));
  }
  if (!(await insertLink(tx, id, identity))) {
    throw conflict(msg('That {provider} account is linked to someone else here.', { provider: name }));
  }
  await tellOfChange(tx, id, 'linked');
}

export async function unlink(tx: Transaction, actor: Actor, id: string): Promise<void> {
  const isOwn = id === actor.id;
  if (!isOwn && !mayHandOverAccounts(actor)) throw forbidden();
  const account = await lockEditableUser(tx, actor, id);
  if (isOwn && !account.passwordHash) {
    throw conflict(msg('Set a password first, or you would have no way to sign in.'));
  }
  await tx.db
    .deleteFrom('signOnLinks')
    .where('userId', '=', id)
    .returning('userId')
    .executeTakeFirstOrThrow(() => conflict(msg('No account is linked.')));
  // An admin does this when the account at the provider is in the wrong hands, which may have made a token or a feed.
  if (!isOwn) await announce(tx, 'AccessRevoked', { userIds: [id] });
  await tellOfChange(tx, id, 'unlinked');
}

/**
 * Whoever knew the old password may have linked an account of their own. Only a link for which the provider verified
 * the person's present address outlasts it. Returns whose links went.
 */
export async function dropUnvouchedLinks(
  tx: Transaction,
  { userIds }: Facts['PasswordsEnded'],
): Promise<string[]> {
  const dropped = await tx.db
    .deleteFrom('signOnLinks')
    .where(isAnyOf('userId', userIds))
    .where(
      sql<boolean>`not exists (
        select from users where users.id = user_id and users.email = sign_on_links.email and email_verified
      )`,
    )
    .returning('userId')
    .execute();
  return dropped.map((link) => link.userId);
}

/** The school may be taking the account from whoever had the old address, so what they opened with it ends too. */
export async function shutOutOldAddresses(tx: Transaction, fact: Facts['AddressesChanged']): Promise<void> {
  const userIds = await dropUnvouchedLinks(tx, fact);
  if (userIds.length > 0) await announce(tx, 'AccessRevoked', { userIds });
}
