import { sql } from 'kysely';
import { translate, type Text } from '../../../languages/server';
import type { Services } from '../actions/transaction';
import type { Db } from '../db/database';
import { deliveryJob } from '../delivery/job';
import type { Failure, Item, Outcome, Sender, Withheld } from '../delivery/queue';
import type { Job } from '../jobs/job';
import { HOUR, MINUTE } from '../time';
import { isStillTheirs } from './addresses';
import { openCourier, type AttachedFile, type Courier, type OutgoingMail } from './couriers';
import type { Unsubscribing } from './layout';
import { readLetterhead } from './letterhead';
import { classifyFailure } from './smtp-failures';
import { MAILS_AT_ONCE } from './smtp-options';
import type { MailTopic } from './tables';
import { readLanguages } from './wording';

const READDRESSED: Failure = {
  kind: 'refused',
  reason: 'Not sent, as the address was changed or removed before it could leave.',
  isLocal: true,
};

export type QueuedMail = Item<'mails'>;
export interface FinishedMail {
  text: Text;
  unsubscribing?: Unsubscribing;
}

/** What the features do to a mail just before it leaves. */
interface LastSteps {
  /** For each kind of attachment, how to make the file. */
  fileMakers: Record<string, (db: Db, id: string) => Promise<AttachedFile>>;
  /** For a mail with a topic. */
  finish: (services: Services, mail: QueuedMail, topic: MailTopic) => Promise<FinishedMail | Withheld>;
}

export function deliverMail(steps: LastSteps): Job {
  return deliveryJob('deliver-mail', {
    table: 'mails',
    concurrency: MAILS_AT_ONCE,
    retryAfterMs: [MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 3 * HOUR, 8 * HOUR, 12 * HOUR, 24 * HOUR],
    whenFinished: { secretLink: null, linkHash: null },
    // The foreign key clears the hash when the link is used, replaced or revoked.
    isObsolete: sql`link_purpose is not null and link_hash is null`,
    openSender: (services) => openSender(services, steps),
  });
}

function openSender(services: Services, steps: LastSteps): Sender<'mails'> {
  const courier = openCourier(services);

  async function send(mail: QueuedMail): Promise<Outcome<'mails'>> {
    const { db } = services.database;
    const { userId, address, body, secretLink, attachment, topic } = mail;
    // A document goes only to whoever should have it now. A warning about an account still goes to its earlier address.
    if (attachment && !(await isStillTheirs(db, userId, address))) return READDRESSED;

    const stored = secretLink ? `${body}\n\n${secretLink}\n` : body;
    const content = topic ? await steps.finish(services, mail, topic) : { text: stored };
    if ('kind' in content) return content;
    return handOver(courier, await prepare(db, steps, courier, mail, content));
  }

  return { send, close: () => courier.close() };
}

async function prepare(
  db: Db,
  { fileMakers }: LastSteps,
  courier: Courier,
  { id, userId, address, subject, attachment }: QueuedMail,
  content: FinishedMail,
): Promise<OutgoingMail> {
  const needsFile = attachment && courier.outcome === 'SENT';
  const file = needsFile ? await fileMakers[attachment.kind]?.(db, attachment.id) : undefined;
  const languageOf = await readLanguages(db, [userId]);
  const language = languageOf(userId);
  const text = translate(content.text, language);
  return { ...content, ...(await readLetterhead(db)), language, text, id, address, subject, file };
}

async function handOver(courier: Courier, mail: OutgoingMail): Promise<Outcome<'mails'>> {
  try {
    await courier.send(mail);
    return { kind: 'delivered', status: courier.outcome };
  } catch (error) {
    const { kind, reason } = classifyFailure(error as Error);
    // The reason is also logged and kept with a pause, where erasing the person would not reach it.
    return { kind, reason: reason.replaceAll(mail.address, 'recipient') };
  }
}
