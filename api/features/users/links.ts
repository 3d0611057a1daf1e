import { msg } from '../../../languages/server';
import type { Actor } from '../../platform/access/permissions';
import { spendRate } from '../../platform/access/rates';
import type { Transaction } from '../../platform/actions/transaction';
import { conflict, forbidden } from '../../platform/refusals';
import { HOUR } from '../../platform/time';
import {
  knownTo,
  lockManagedUser,
  mayHandOverAccounts,
  readUser,
  saveDetails,
  type User,
  type UserRow,
} from '../accounts';
import { findLinkOf, invitePeople, mailSecretLinks, issueSecretLink } from '../auth';

const LINKS_PER_HOUR = 10;

export async function sendInvitation(tx: Transaction, actor: Actor, id: string): Promise<User> {
  const user = await lockForLink(tx, actor, id);
  if ((await invitePeople(tx, [id])) === 0) {
    throw conflict(
      msg('{name} already has a password. Send a link to reset it instead.', { name: user.name }),
    );
  }
  return readUser(tx.db, actor, id);
}

export async function sendPasswordReset(tx: Transaction, actor: Actor, id: string): Promise<User> {
  await mailSecretLinks(tx, 'reset', [await lockForLink(tx, actor, id)]);
  return readUser(tx.db, actor, id);
}

/**
 * The link opens the account's chats. So for an account that has been used, it is given only as the last way back
 * in: the password has been cleared, no account at a provider is linked, and the school has no mail server.
 */
export async function copyInvitationLink(
  tx: Transaction,
  actor: Actor,
  id: string,
): Promise<{ link: string }> {
  if (!mayHandOverAccounts(actor)) throw forbidden(msg('Only an admin can copy an invitation link.'));
  const user = await lockForLink(tx, actor, id);
  const hasWayIn = user.passwordHash ?? tx.settings.smtpUrl ?? (await findLinkOf(tx.db, tx.settings, id));
  if (user.firstSignInAt && hasWayIn) {
    throw conflict(msg('This account has been used, so a link to it can only be sent by mail.'));
  }
  await saveDetails(tx, id, { passwordKnownTo: user.passwordKnownTo ?? knownTo(actor) });
  return { link: await issueSecretLink(tx, 'invitation', id) };
}

async function lockForLink(tx: Transaction, actor: Actor, id: string): Promise<UserRow & { email: string }> {
  const user = await lockManagedUser(tx, actor, id);
  if (!user.active) throw conflict(msg('{name} is deactivated. Reactivate them first.', { name: user.name }));
  if (!user.email) throw conflict(msg('{name} has no email address to sign in with.', { name: user.name }));
  const message = msg('At most {limit} links an hour are made for one person. Try again later.', {
    limit: LINKS_PER_HOUR,
  });
  await spendRate(tx.db, tx.now, { key: `links:${id}`, limit: LINKS_PER_HOUR, windowMs: HOUR, message });
  return { ...user, email: user.email };
}
