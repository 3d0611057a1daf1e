import { sql, type UpdateObject } from 'kysely';
import { msg } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import { announce, type Transaction } from '../../../platform/actions/transaction';
import type { Tables } from '../../../platform/db/tables';
import { rewritePayloads } from '../../../platform/events/redact';
import { badField, conflict, forbidden } from '../../../platform/refusals';
import { MESSAGE_JSON, QUOTE_JSON } from '../message-json';
import { EMPTY_MESSAGE, type Message } from '../shapes';
import { assertOpen, type WriteConditions } from '../threads/closure';
import { lockOwnThread, type LockedThread } from '../threads/lock';
import { readMessage } from './queries';
import { spendMessageRate } from './rate';

export async function editMessage(
  tx: Transaction,
  actor: Actor,
  { id, text }: { id: string; text: string },
): Promise<Message> {
  await spendMessageRate(tx, actor);
  const { thread, message } = await lockOwnMessage(tx, actor, id);
  await assertOpen(tx.db, tx.now, actor, thread);
  if (message.removed) throw conflict(msg('This message has been removed.'));
  if (!text && message.attachments.length === 0) throw badField('text', EMPTY_MESSAGE);
  if (text === message.text) return message;
  return changeMessage(tx, thread, id, { text, editedAt: tx.now });
}

export async function deleteMessage(tx: Transaction, actor: Actor, id: string): Promise<Message> {
  const { thread, message } = await lockOwnMessage(tx, actor, id);
  if (message.removed) return message;

  // A reported message's files are evidence: members lose them, and the review page keeps them.
  await tx.db
    .deleteFrom('attachments')
    .where('messageId', '=', id)
    .where(sql<boolean>`not exists (select from message_reports where message_id = ${id})`)
    .execute();
  return changeMessage(tx, thread, id, { text: '', removal: 'DELETED' });
}

/** Also rewrites the logged events that carry or quote the message, so that no replay brings the old text back. */
export async function changeMessage(
  tx: Transaction,
  thread: LockedThread,
  id: string,
  change: UpdateObject<Tables, 'messages'>,
): Promise<Message> {
  const { message } = await tx.db
    .updateTable('messages')
    .set({ ...change, version: sql`version + 1` })
    .where('id', '=', id)
    .returning(MESSAGE_JSON.as('message'))
    .executeTakeFirstOrThrow();

  await rewritePayloads(tx, 'chat', sql`${id}::uuid`, sql`${JSON.stringify({ message })}::text::jsonb`);
  const replies = sql`select id from messages where reply_to_id = ${id}`;
  const quote = sql`(select ${QUOTE_JSON} from messages as quoted where quoted.id = ${id})`;
  await rewritePayloads(tx, 'chat', replies, sql`jsonb_set(payload, '{message,replyTo}', ${quote}::jsonb)`);

  const audience = { sharedId: thread.audienceId };
  tx.emit({ stream: 'chat', type: 'MessageChanged', payload: { message }, audience, subjectId: id });
  if (message.removed) await announce(tx, 'MessageRemoved', { threadId: thread.id, messageId: id });
  return message;
}

/** The message is read again under the lock, since it may have changed while we waited. */
export async function lockMessage(
  tx: Transaction,
  actor: Actor,
  id: string,
): Promise<{ thread: LockedThread & WriteConditions; message: Message }> {
  const { threadId } = await readMessage(tx.db, actor, id);
  const thread = await lockOwnThread(tx, actor, threadId);
  return { thread, message: await readMessage(tx.db, actor, id) };
}

async function lockOwnMessage(tx: Transaction, actor: Actor, id: string): ReturnType<typeof lockMessage> {
  const locked = await lockMessage(tx, actor, id);
  if (locked.message.sender.id !== actor.id) throw forbidden(msg('You can change only your own messages.'));
  return locked;
}
