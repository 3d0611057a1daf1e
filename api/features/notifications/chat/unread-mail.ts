import { sql } from 'kysely';
import { joined, msg, paragraphs, type Text } from '../../../../languages/server';
import { rolesWithAny } from '../../../platform/access/permissions';
import type { Services, Transaction } from '../../../platform/actions/transaction';
import type { Db } from '../../../platform/db/database';
import { isAnyOf } from '../../../platform/db/expressions';
import { groupBy } from '../../../platform/group-by';
import type { Job } from '../../../platform/jobs/job';
import { addToOutbox } from '../../../platform/mail/queue';
import type { MailTopic } from '../../../platform/mail/tables';
import { greeting } from '../../../platform/mail/wording';
import { DAY, MINUTE, shift } from '../../../platform/time';
import type { Inbox } from '../../families';
import { IS_UNREAD_MESSAGE } from '../conditions';
import { excerpt } from '../mail/excerpt';
import { UNSEEN_MS } from '../notify';
import { afterQuietHours, lockProfiles, wants } from '../profiles';
import { inShortTransactions, sweepStart } from '../sweeps';

/** Only a thread's latest messages are looked at, since no index orders them by time. */
const LATEST_MESSAGES = 500;
const MESSAGES_QUOTED = 20;

const IS_LATEST = sql`messages.seq > threads.last_seq - ${sql.lit(LATEST_MESSAGES)}`;

/** The span of time whose messages have just become old enough to mail. */
interface Span {
  after: string;
  through: string;
}

export const mailUnreadChat: Job = {
  name: 'mail-unread-chat',
  everyMs: MINUTE,
  async run(services) {
    // The console would get the mail, and with it people's messages.
    if (!services.settings.smtpUrl) return;
    const { db } = services.database;
    const span = await readSpan(db, services.clock().toISOString());
    if (span.through <= span.after) return;

    const waiting = await readThoseWaiting(db, span);
    await inShortTransactions(services, waiting, (tx, userIds) => queueMails(tx, userIds, span));
    await db.updateTable('notificationState').set({ chatSweptThrough: span.through }).execute();
  },
};

async function readSpan(db: Db, now: string): Promise<Span> {
  const start = await sweepStart(db, now);
  const state = await db.selectFrom('notificationState').select('chatSweptThrough').executeTakeFirstOrThrow();
  const swept = state.chatSweptThrough ?? start;
  return { after: swept > start ? swept : start, through: shift(now, -UNSEEN_MS) };
}

/** A busy group would fill an inbox, so once it has had a mail, it waits until it is read or a day has passed. */
async function readThoseWaiting(db: Db, { after, through }: Span): Promise<string[]> {
  const { rows } = await sql<{ userId: string }>`
    select distinct thread_members.user_id
    from threads
    join thread_members on thread_members.thread_id = threads.id and seen_seq < last_seq and not muted
    left join notification_profiles on notification_profiles.user_id = thread_members.user_id
    where threads.active_at > ${after} and ${wants('CHAT_UNREAD', 'mail')}
      and exists (
        select from messages where ${IS_UNREAD_MESSAGE} and ${IS_LATEST}
          and sent_at > greatest(${after}::timestamptz, chat_mailed_through) and sent_at <= ${through}
      )
      and (threads.pair is not null or not exists (
        select from messages where ${IS_UNREAD_MESSAGE} and ${IS_LATEST}
          and sent_at <= chat_mailed_through and chat_mailed_through > ${shift(through, -DAY)}
      ))
  `.execute(db);
  return rows.map(({ userId }) => userId);
}

/**
 * The mail will cover all that is unread when it leaves. So no other is queued for a message from before it is due,
 * nor while the mail server keeps it waiting.
 */
async function queueMails(
  tx: Transaction,
  userIds: readonly string[],
  { after, through }: Span,
): Promise<void> {
  await lockProfiles(tx, userIds);
  const { rows } = await sql<{ userId: string; address: string; dueAt: string; since: string }>`
    with due as (
      select user_id, email as address, ${afterQuietHours(tx.now)} as due_at,
        greatest(${after}::timestamptz, chat_mailed_through) as since
      from notification_profiles join users on users.id = user_id
      where ${isAnyOf('userId', userIds)} and users.active and email is not null
        and coalesce(chat_mailed_through < ${through}, true)
    ), noted as (
      update notification_profiles set chat_mailed_through = due_at
      from due where due.user_id = notification_profiles.user_id
    )
    select * from due where not exists (
      select from mails
      where mails.user_id = due.user_id and mails.address = due.address and status = 'QUEUED' and topic ->> 'kind' = 'CHAT_UNREAD'
    )
  `.execute(tx.db);
  const mails = rows.map(({ since, ...mail }) => ({
    ...mail,
    subject: msg('You have unread messages'),
    body: msg('This mail quotes chat messages, so its text is not kept.'),
    topic: { kind: 'CHAT_UNREAD', since },
  }));
  await addToOutbox(tx, mails);
}

interface UnreadMessage {
  threadId: string;
  groupName: string | null;
  sender: string;
  text: string;
  total: number;
}

export async function writeUnreadChat(
  { database, settings }: Services,
  inbox: Inbox,
  { since }: MailTopic,
): Promise<Text | undefined> {
  const { rows } = await sql<UnreadMessage>`
    select threads.id as thread_id, threads.name as group_name, sender.name as sender, text, count(*) over () as total
    from users
    join thread_members on thread_members.user_id = users.id and not muted
    join threads on threads.id = thread_members.thread_id and threads.active_at > ${since}
    join messages on ${IS_UNREAD_MESSAGE} and ${IS_LATEST} and sent_at > ${since}
    join users as sender on sender.id = messages.sender_id
    where users.id = ${inbox.userId} and users.roles && ${rolesWithAny('CHAT')}::text[]
    order by threads.pair is null, threads.active_at desc, threads.id, messages.seq
    limit ${MESSAGES_QUOTED}
  `.execute(database.db);
  if (!rows[0]) return undefined;

  const threads = [...groupBy(rows, (message) => message.threadId)].map(([threadId, messages]) => {
    const groupName = messages[0]?.groupName;
    const heading = groupName ? msg('In {group}:', { group: groupName }) : msg('To you:');
    const quotes = messages.map(({ sender, text }) =>
      joined([`- ${sender}`, excerpt(text) || msg('(a file)')], ': '),
    );
    return joined([heading, ...quotes, `${settings.publicUrl}/chat/${threadId}`], '\n');
  });
  const count = rows[0].total - rows.length;
  const more = joined([msg('And {count} more:', { count }), `${settings.publicUrl}/chat`], '\n');
  return paragraphs(greeting(inbox.name), ...threads, count > 0 && more);
}
