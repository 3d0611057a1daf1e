import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { msg } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import { mapOrRefuse } from '../../../platform/actions/refuse-each';
import { announce, type Transaction } from '../../../platform/actions/transaction';
import { isAnyOf } from '../../../platform/db/expressions';
import type { GroupedRequest } from '../../../platform/http/route';
import { badField, conflict, forbidden } from '../../../platform/refusals';
import { attachmentIdsOf, type Message, type NewMessage } from '../shapes';
import { closedReasons } from '../threads/closure';
import { lockOwnThreads, type LockedThread, type OwnThread } from '../threads/lock';
import { insertMessages } from './insert';
import { findMessage, readMessage } from './queries';
import { countMessages } from './rate';

type Send = GroupedRequest<NewMessage>;

interface CheckedSend extends Send {
  id: string;
  thread: OwnThread;
  closedReason: string | null | undefined;
}

/** Sending an id again returns the first message and posts nothing. */
export async function sendMessages(tx: Transaction, sends: readonly Send[]): Promise<Message[]> {
  const checked = await checkSends(tx, sends);
  const inserted = await insertMessages(
    tx,
    checked.filter(({ closedReason }) => !closedReason),
  );

  const messages = await mapOrRefuse(checked, async (send) => {
    const bare = inserted.get(send);
    if (!bare) return readFirstTry(tx, send);
    const message = await attachFiles(tx, send.actor, bare, send.body);
    const audience = { sharedId: send.thread.audienceId };
    tx.emit({ stream: 'chat', type: 'MessagePosted', payload: { message }, audience, subjectId: send.id });
    return message;
  });

  const posted = [...inserted].map(([{ actor, thread, body }, message]) => ({
    actor,
    threadId: thread.id,
    groupName: thread.name,
    messageId: message.id,
    text: message.text,
    replyToId: body.replyToId,
  }));
  await announce(tx, 'MessagesPosted', { messages: posted });
  return messages;
}

async function checkSends(tx: Transaction, sends: readonly Send[]): Promise<CheckedSend[]> {
  const withinRate = await countMessages(
    tx,
    sends.map(({ actor }) => actor),
  );
  const threadOf = await lockOwnThreads(
    tx,
    sends.map(({ actor, body }) => ({ actor, threadId: body.threadId })),
  );
  return mapOrRefuse(sends, ({ actor, body }) =>
    withinRate(actor, async () => {
      const thread = threadOf(actor, body.threadId);
      const [closedReason] = await closedReasons(tx.db, tx.now, actor, [thread]);
      if (body.replyToId) await assertInThread(tx, thread, body.replyToId);
      return { actor, body, id: body.id ?? randomUUID(), thread, closedReason };
    }),
  );
}

async function readFirstTry(
  tx: Transaction,
  { actor, id, thread, closedReason }: CheckedSend,
): Promise<Message> {
  const first = await findMessage(tx.db, id);
  if (first?.sender.id === actor.id && first.threadId === thread.id) return first;
  throw closedReason
    ? forbidden(closedReason)
    : conflict(msg('That message id is taken. Choose a new one.'), 'id');
}

async function assertInThread(tx: Transaction, thread: LockedThread, messageId: string): Promise<void> {
  const original = await tx.db
    .selectFrom('messages')
    .select('id')
    .where('id', '=', messageId)
    .where('threadId', '=', thread.id)
    .executeTakeFirst();
  if (!original) throw badField('replyToId', msg('A reply must be to a message of the same thread.'));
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
    throw badField(field, msg('That file is no longer waiting to be sent. Attach it again.'));
  }
  return readMessage(tx.db, actor, message.id);
}
