import { sql } from 'kysely';
import { joined, msg, paragraphs } from '../../../../languages/server';
import type { Facts } from '../../../platform/actions/facts';
import type { Transaction } from '../../../platform/actions/transaction';
import { isAnyOf } from '../../../platform/db/expressions';
import { greeting } from '../../../platform/mail/wording';
import { isAbout, settle } from '../entries';
import { notify, type NewEntry } from '../notify';
import { mentionedIds } from './mentions';

type Posted = Facts['MessagesPosted']['messages'][number];

/** A message to a group that mentions and answers nobody costs no query here. */
export async function notifyOfMessages(
  tx: Transaction,
  { messages }: Facts['MessagesPosted'],
): Promise<void> {
  const direct = messages.filter(({ groupName }) => groupName === null);
  if (direct.length > 0) await notifyCounterparts(tx, direct);

  const mentions: NewEntry[] = [];
  for (const posted of messages) mentions.push(...(await entriesOfThoseAddressed(tx, posted)));
  await notify(tx, 'MENTION', mentions);
}

/** The messages that someone has yet to read in a thread share one entry. */
async function notifyCounterparts(tx: Transaction, messages: readonly Posted[]): Promise<void> {
  const members = await tx.db
    .selectFrom('threadMembers')
    .select(['threadId', 'userId', 'seenSeq'])
    .where(
      isAnyOf(
        'threadId',
        messages.map(({ threadId }) => threadId),
      ),
    )
    .execute();
  const entries = members.flatMap(({ threadId, userId, seenSeq }) => {
    const received = messages.find((posted) => posted.threadId === threadId && posted.actor.id !== userId);
    if (!received) return [];
    return {
      userId,
      subjectIds: [threadId],
      occasion: `${threadId}>${seenSeq}`,
      title: msg('{name} wrote to you', { name: received.actor.name }),
      link: `/chat/${threadId}`,
    };
  });
  await notify(tx, 'DIRECT_MESSAGE', entries, { renew: true });
}

async function entriesOfThoseAddressed(
  tx: Transaction,
  { actor, threadId, groupName, messageId, text, replyToId }: Posted,
): Promise<NewEntry[]> {
  if (groupName === null) return [];
  const values = { name: actor.name, group: groupName };
  const mention = msg('{name} mentioned you in {group}', values);
  const titles = new Map((await mentionedIds(tx.db, threadId, text)).map((id) => [id, mention]));
  if (replyToId) {
    const { senderId } = await tx.db
      .selectFrom('messages')
      .select('senderId')
      .where('id', '=', replyToId)
      .executeTakeFirstOrThrow();
    titles.set(senderId, msg('{name} replied to you in {group}', values));
  }
  titles.delete(actor.id);
  return [...titles].map(([userId, title]) => ({
    userId,
    subjectIds: [messageId],
    occasion: messageId,
    title,
    link: `/chat/${threadId}`,
  }));
}

export function settleSeenMessages(
  tx: Transaction,
  { userId, threadId }: Facts['ThreadSeen'],
): Promise<void> {
  return settle(
    tx,
    ['DIRECT_MESSAGE', 'MENTION'],
    sql`user_id = ${userId} and link = ${`/chat/${threadId}`}`,
  );
}

export function settleRemovedMessage(tx: Transaction, removed: Facts['MessageRemoved']): Promise<void> {
  return settle(tx, ['DIRECT_MESSAGE', 'MENTION'], isAbout([removed.threadId, removed.messageId]));
}

/** It names nobody and quotes nothing: reading a report is audited, and a mailbox is not. */
export function notifyOfReport(
  tx: Transaction,
  { actor, messageId, reviewerIds }: Facts['MessageReported'],
): Promise<void> {
  const link = '/chat-review';
  const title = msg('A chat message was reported');
  const entries = reviewerIds.map((userId) => ({ userId, subjectIds: [messageId], title, link }));
  return notify(tx, 'MESSAGE_REPORTED', entries, {
    actorId: actor.id,
    compose: ({ name }) => ({
      subject: msg('A chat message was reported at {school}', { school: actor.school.name }),
      body: paragraphs(
        greeting(name),
        joined(
          [msg('Someone has reported a chat message. Please review it:'), tx.settings.publicUrl + link],
          '\n',
        ),
      ),
    }),
  });
}

export function settleReports(tx: Transaction, { messageId }: Facts['ReportsSettled']): Promise<void> {
  return settle(tx, ['MESSAGE_REPORTED'], isAbout([messageId]));
}
