import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Actor } from '../../../platform/access/permissions';
import { spendRate } from '../../../platform/access/rates';
import { announce, type Transaction } from '../../../platform/actions/transaction';
import { isAnyOf } from '../../../platform/db/expressions';
import { badField, conflict, forbidden } from '../../../platform/refusals';
import { MINUTE } from '../../../platform/time';
import { MESSAGE_JSON } from '../message-json';
import { attachmentIdsOf, type Message, type NewMessage } from '../shapes';
import { closedReasons } from '../threads/closure';
import { lockOwnThread, type LockedThread } from '../threads/lock';
import { findMessage, readMessage } from './queries';

/** Sending an id again returns the first message and posts nothing. */
export async function sendMessage(tx: Transaction, actor: Actor, input: NewMessage): Promise<Message> {
  const id = input.id ?? randomUUID();
  await spendMessageRate(tx, actor);
  const thread = await lockOwnThread(tx, actor, input.threadId);
  const [closedReason] = await closedReasons(tx.db, tx.now, actor, [thread]);
  if (input.replyToId) await assertInThread(tx, thread, input.replyToId);

  const inserted = closedReason ? undefined : await insertMessage(tx, actor, thread, { ...input, id });
  if (!inserted) {
    const first = await findMessage(tx.db, id);
    if (first?.sender.id === actor.id && first.threadId === thread.id) return first;
    throw closedReason
      ? forbidden(closedReason)
      : conflict('That message id is taken. Choose a new one.', 'id');
  }

  const message = await attachFiles(tx, actor, inserted, input);
  const audience = { sharedId: thread.audienceId };
  tx.emit({ stream: 'chat', type: 'MessagePosted', payload: { message }, audience, subjectId: id });
  await announce(tx, 'MessagePosted', {
    actor,
    threadId: thread.id,
    groupName: thread.name,
    messageId: id,
    text: message.text,
    replyToId: input.replyToId,
  });
  return message;
}

/** An edit reaches as many people as a new message does, so it counts as one. */
export function spendMessageRate(tx: Transaction, actor: Actor): Promise<void> {
  const limit = tx.settings.rates.messagesPerMinute;
  const message = `You may send ${limit.toLocaleString('en')} messages a minute.`;
  return spendRate(tx.db, tx.now, { key: `messages:${actor.id}`, limit, windowMs: MINUTE, message });
}

/**
 * One statement, which changes nothing where the id is taken. Sending does not mark earlier messages as seen:
 * someone who wrote while offline has not read them.
 */
async function insertMessage(
  tx: Transaction,
  actor: Actor,
  thread: LockedThread,
  { id, text, replyToId }: NewMessage,
): Promise<Message | undefined> {
  const seq = thread.lastSeq + 1;
  const { rows } = await sql<{ message: Message }>`
    with posted as (
      insert into messages (id, thread_id, seq, sender_id, text, reply_to_id, sent_at)
      values (${id}, ${thread.id}, ${seq}, ${actor.id}, ${text ?? ''}, ${replyToId ?? null}, ${tx.now})
      on conflict (id) do nothing
      returning *
    ), bumped as (
      update threads set last_seq = seq, active_at = greatest(active_at, sent_at)
      from posted where threads.id = ${thread.id}
    ), counted as (
      update thread_members set
        seen_seq = case when seen_seq = seq - 1 then seq else seen_seq end,
        own_since_seen = case when seen_seq = seq - 1 then 0 else own_since_seen + 1 end
      from posted where thread_members.thread_id = ${thread.id} and user_id = ${actor.id}
    )
    select ${MESSAGE_JSON} as message from posted as messages
  `.execute(tx.db);
  return rows[0]?.message;
}

async function assertInThread(tx: Transaction, thread: LockedThread, messageId: string): Promise<void> {
  const original = await tx.db
    .selectFrom('messages')
    .select('id')
    .where('id', '=', messageId)
    .where('threadId', '=', thread.id)
    .executeTakeFirst();
  if (!original) throw badField('replyToId', 'A reply must be to a message of the same thread.');
}

/** Gives the message the files that its sender has uploaded for it, in the order in which they are named. */
async function attachFiles(
  tx: Transaction,
  actor: Actor,
  message: Message,
  input: NewMessage,
): Promise<Message> {
  const ids = attachmentIdsOf(input);
  if (ids.length === 0) return message;

  const attached = await tx.db
    .updateTable('attachments')
    .set({ messageId: message.id, position: sql`array_position(${ids}::uuid[], id)` })
    .where(isAnyOf('id', ids))
    .where('uploaderId', '=', actor.id)
    .where('threadId', '=', message.threadId)
    .where('messageId', 'is', null)
    .returning('id')
    .execute();
  if (attached.length < ids.length) {
    const field = input.attachmentIds ? 'attachmentIds' : 'attachmentId';
    throw badField(field, 'That file is no longer waiting to be sent. Attach it again.');
  }
  return readMessage(tx.db, actor, message.id);
}
