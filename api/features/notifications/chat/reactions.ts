import { sql } from 'kysely';
import type { Facts } from '../../../platform/actions/facts';
import type { Transaction } from '../../../platform/actions/transaction';
import { isAbout, settle } from '../entries';
import { notify } from '../notify';
import { mentionedIds } from './mentions';

/** A message to a group that mentions and answers nobody costs no query here. */
export async function notifyOfMessage(tx: Transaction, posted: Facts['MessagePosted']): Promise<void> {
  const { groupName } = posted;
  await (groupName === null ? notifyCounterpart(tx, posted) : notifyThoseAddressed(tx, posted, groupName));
}

/** The messages that someone has yet to read in a thread share one entry. */
async function notifyCounterpart(
  tx: Transaction,
  { actor, threadId }: Facts['MessagePosted'],
): Promise<void> {
  const counterparts = await tx.db
    .selectFrom('threadMembers')
    .select(['userId', 'seenSeq'])
    .where('threadId', '=', threadId)
    .execute();
  const entries = counterparts.map(({ userId, seenSeq }) => ({
    userId,
    subjectIds: [threadId],
    occasion: `${threadId}>${seenSeq}`,
    title: `${actor.name} wrote to you`,
    link: `/chat/${threadId}`,
  }));
  await notify(tx, 'DIRECT_MESSAGE', entries, { actorId: actor.id, renew: true });
}

async function notifyThoseAddressed(
  tx: Transaction,
  { actor, threadId, messageId, text, replyToId }: Facts['MessagePosted'],
  groupName: string,
): Promise<void> {
  const deeds = new Map((await mentionedIds(tx.db, threadId, text)).map((id) => [id, 'mentioned']));
  if (replyToId) {
    const { senderId } = await tx.db
      .selectFrom('messages')
      .select('senderId')
      .where('id', '=', replyToId)
      .executeTakeFirstOrThrow();
    deeds.set(senderId, 'replied to');
  }
  const entries = [...deeds].map(([userId, deed]) => ({
    userId,
    subjectIds: [messageId],
    title: `${actor.name} ${deed} you in ${groupName}`,
    link: `/chat/${threadId}`,
  }));
  await notify(tx, 'MENTION', entries, { actorId: actor.id });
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
  const title = 'A chat message was reported';
  const entries = reviewerIds.map((userId) => ({ userId, subjectIds: [messageId], title, link }));
  return notify(tx, 'MESSAGE_REPORTED', entries, {
    actorId: actor.id,
    compose: ({ name }) => ({
      subject: `${title} at ${actor.school.name}`,
      body: `Hello ${name},\n\nSomeone has reported a chat message. Please review it:\n${tx.settings.publicUrl}${link}`,
    }),
  });
}

export function settleReports(tx: Transaction, { messageId }: Facts['ReportsSettled']): Promise<void> {
  return settle(tx, ['MESSAGE_REPORTED'], isAbout([messageId]));
}
