import { msg, paragraphs } from '../../../languages/server';
import type { Transaction } from '../../platform/actions/transaction';
import { addToOutbox, type Letter } from '../../platform/mail/queue';
import { greeting } from '../../platform/mail/wording';
import { hashSecret } from '../../platform/secrets';
import { MINUTE, shift } from '../../platform/time';
import { readSchool } from '../school';
import { issueSecretLinks } from './secret-links';

/** A link with less time left than this would be dead before it is opened. */
const TIME_TO_OPEN_MS = 10 * MINUTE;

// A stranger can cause a reset or a confirmation to be sent, so those quote nothing that a stranger could have typed.
const LETTERS = {
  invitation: (school: string, name: string): Letter => ({
    subject: msg('You are invited to {school}', { school }),
    body: paragraphs(
      greeting(name),
      msg(
        '{school} has made an account for you. Choose your password at the link below. It works once, within 7 days.',
        { school },
      ),
    ),
  }),
  reset: (school: string): Letter => ({
    subject: msg('Reset your password for {school}', { school }),
    body: paragraphs(
      msg(
        'Someone asked for a new password for your account at {school}. If you do not want one, ignore this mail.',
        { school },
      ),
      msg('Choose a new password at the link below. It works once, within an hour.'),
    ),
  }),
  confirmation: (school: string): Letter => ({
    subject: msg('Confirm your email address for {school}', { school }),
    body: paragraphs(
      msg('This address was given for an account at {school}. If that was not you, ignore this mail.', {
        school,
      }),
      msg(
        'To confirm it, open the link below in a browser where you are signed in. It works once, within 7 days.',
      ),
    ),
  }),
};

/** Mails each person a link of their own. A guardian never gets one: it would open the student's account. */
export async function mailSecretLinks(
  tx: Transaction,
  purpose: keyof typeof LETTERS,
  people: readonly { id: string; name: string; email: string }[],
): Promise<void> {
  if (people.length === 0) return;
  const school = await readSchool(tx.db);
  const recipients = people.map(({ id, name, email }) => ({ userId: id, name, sentTo: email }));
  const links = await issueSecretLinks(tx, purpose, recipients);
  const expiresAt = await lastUsefulTime(tx, links[0]?.link ?? '');
  const mails = links.map(({ userId, name, sentTo, link }) => ({
    ...LETTERS[purpose](school.name, name),
    userId,
    address: sentTo,
    secretLink: { url: link, hash: hashOf(link), purpose },
    expiresAt,
  }));
  await addToOutbox(tx, mails, { urgent: mails.length === 1 });
}

function hashOf(link: string): string {
  return hashSecret(new URL(link).searchParams.get('token') ?? '');
}

/** Links that are issued together expire together, so any one of them tells. */
async function lastUsefulTime(tx: Transaction, link: string): Promise<string> {
  const { expiresAt } = await tx.db
    .selectFrom('secretLinks')
    .select('expiresAt')
    .where('hash', '=', hashOf(link))
    .executeTakeFirstOrThrow();
  return shift(expiresAt, -TIME_TO_OPEN_MS);
}
