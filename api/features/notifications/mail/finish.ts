import type { Text } from '../../../../languages/server';
import type { Services } from '../../../platform/actions/transaction';
import type { FinishedMail, QueuedMail } from '../../../platform/mail/deliver';
import type { MailTopic } from '../../../platform/mail/tables';
import { readInboxes, type Inbox } from '../../families';
import { writeUnreadChat } from '../chat/unread-mail';
import { IS_UNREAD } from '../entries';
import { KINDS, isCurrent, isKindName, type KindName } from '../kinds';
import { thoseSubscribed, unsubscribeLinks } from './unsubscribe';
import { writeWeek } from './weekly';

/** Answers the mail's text, or nothing where there is no longer anything to say. */
type Writer = (services: Services, inbox: Inbox, topic: MailTopic) => Promise<Text | undefined>;

/** These are written as they leave: they are then true, and their text is not stored where managers can read it. */
const WRITERS: Partial<Record<KindName, Writer>> = { CHAT_UNREAD: writeUnreadChat, WEEKLY: writeWeek };

/** Decides, just before a mail leaves, whether it is still wanted, permitted and true. */
export async function finishMail(
  services: Services,
  mail: QueuedMail,
  topic: MailTopic,
): Promise<FinishedMail | undefined> {
  const { db } = services.database;
  const { kind } = topic;
  if (!isKindName(kind)) return undefined;

  const inboxes = await readInboxes(db, [mail.userId, ...(mail.aboutIds ?? [])]);
  const addressed = inboxes.filter(({ address }) => address === mail.address);
  const [inbox] = await thoseSubscribed(db, kind, addressed);
  if (!inbox) return undefined;

  const write = WRITERS[kind];
  const text = write ? await write(services, inbox, topic) : await storedText(services, kind, inbox, mail);
  if (text === undefined) return undefined;
  if (KINDS[kind].mail === 'always') return { text };
  return { text, unsubscribing: await unsubscribeLinks(db, services.settings, kind, inbox) };
}

async function storedText(
  { database, clock }: Services,
  kind: KindName,
  inbox: Inbox,
  { body, aboutIds, topic }: QueuedMail,
): Promise<string | undefined> {
  const hasLostChild = aboutIds?.some((id) => !inbox.people.some((person) => person.id === id));
  if (hasLostChild) return undefined;
  if (!topic?.entryId) return body;

  const entry = await database.db
    .selectFrom('notifications')
    .select('id')
    .where('id', '=', topic.entryId)
    .where(isCurrent(kind, clock().toISOString()))
    .$if(!KINDS[kind].hasOwnMail, (entries) => entries.where(IS_UNREAD))
    .executeTakeFirst();
  return entry && body;
}
