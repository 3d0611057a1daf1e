import { sql } from 'kysely';
import type { Text } from '../../../../languages/server';
import type { Services } from '../../../platform/actions/transaction';
import type { Db } from '../../../platform/db/database';
import type { Withheld } from '../../../platform/delivery/queue';
import type { FinishedMail, QueuedMail } from '../../../platform/mail/deliver';
import type { MailTopic } from '../../../platform/mail/tables';
import { readInboxes, type Inbox } from '../../families';
import { writeUnreadChat } from '../chat/unread-mail';
import { IS_UNREAD } from '../entries';
import { KINDS, isCurrent, isKindName, type KindName } from '../kinds';
import { afterQuietHours, usersWithProfiles } from '../profiles';
import { thoseSubscribed, unsubscribeLinks } from './unsubscribe';
import { writeWeek } from './weekly';

/** Answers the mail's text, or nothing where there is no longer anything to say. */
type Writer = (services: Services, inbox: Inbox, topic: MailTopic) => Promise<Text | undefined>;

/** These are written as they leave: they are then true, and their text is not stored where managers can read it. */
const WRITERS: Partial<Record<KindName, Writer>> = { CHAT_UNREAD: writeUnreadChat, WEEKLY: writeWeek };

const DROPPED: Withheld = { kind: 'dropped' };

/** Decides, just before a mail leaves, whether it is still wanted, permitted and true. */
export async function finishMail(
  services: Services,
  mail: QueuedMail,
  topic: MailTopic,
): Promise<FinishedMail | Withheld> {
  const { db } = services.database;
  const { kind } = topic;
  if (!isKindName(kind) || (await isOvertaken(db, mail, topic))) return DROPPED;

  const inboxes = await readInboxes(db, [mail.userId, ...(mail.aboutIds ?? [])]);
  const addressed = inboxes.filter(({ address }) => address === mail.address);
  const [inbox] = await thoseSubscribed(db, kind, addressed);
  if (!inbox) return DROPPED;

  if (waitsForQuietHours(kind)) {
    // It was queued for outside them, but a mail server's trouble may have kept it until the night.
    const now = services.clock().toISOString();
    const { until } = await usersWithProfiles(db)
      .select(afterQuietHours(now).as('until'))
      .where('users.id', '=', inbox.userId)
      .executeTakeFirstOrThrow();
    if (until > now) return { kind: 'postponed', until };
  }

  const write = WRITERS[kind];
  const text = write ? await write(services, inbox, topic) : await storedText(services, kind, inbox, mail);
  if (text === undefined) return DROPPED;
  if (KINDS[kind].mail === 'always') return { text };
  return { text, unsubscribing: await unsubscribeLinks(db, services.settings, kind, inbox) };
}

/** Only a kind that writes its own mail at the time of the action is too pressing to wait. */
function waitsForQuietHours(kind: KindName): boolean {
  return !KINDS[kind].hasOwnMail || kind in WRITERS;
}

/** A later mail of the same entry, or a later digest of the same kind, would only say it again. */
async function isOvertaken(db: Db, mail: QueuedMail, { kind, entryId, since }: MailTopic): Promise<boolean> {
  if (!entryId && !since) return false;
  const later = await db
    .selectFrom('mails')
    .select('id')
    .where('userId', '=', mail.userId)
    .where(sql<boolean>`(created_at, id) > (${mail.createdAt}::timestamptz, ${mail.id}::uuid)`)
    .where(sql<boolean>`topic @> ${JSON.stringify({ kind, entryId })}::text::jsonb`)
    .limit(1)
    .executeTakeFirst();
  return later !== undefined;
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
