import { sql } from 'kysely';
import { msg } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import { announce, type Transaction } from '../../../platform/actions/transaction';
import { sendSignal } from '../../../platform/events/signals';
import { forbidden, notFound } from '../../../platform/refusals';
import { contactsAmong } from '../contacts/contacts';
import type { Thread } from '../shapes';
import { publishThreadChanged, changeMembers, insertThread } from './membership';
import { pairOf, readThread } from './queries';

/** A receipt goes to those who wrote the last so many of the messages just read. */
const RECEIPT_REACH = 100;

/** Only starting a thread needs a contact. One that exists opens for as long as it can be written to. */
export async function openDirectThread(tx: Transaction, actor: Actor, personId: string): Promise<Thread> {
  const pair = pairOf([actor.id, personId]);
  const contacts = await contactsAmong(tx.db, tx.now, actor, [personId], 'direct');
  const created = contacts.has(personId) ? await insertThread(tx, { pair }) : undefined;
  if (created) await changeMembers(tx, created, { add: [actor.id, personId] });

  const found =
    created ?? (await tx.db.selectFrom('threads').select('id').where('pair', '=', pair).executeTakeFirst());
  const thread = found && (await readThread(tx.db, tx.now, actor, found.id));
  if (!thread || thread.closedReason) {
    throw forbidden(thread?.closedReason ?? msg('You cannot start a chat with this person.'));
  }
  return thread;
}

/** The mark only moves forward, and never past the last message. Without `seq`, everything is seen. */
export async function markThreadSeen(
  tx: Transaction,
  actor: Actor,
  { threadId, seq }: { threadId: string; seq?: number | null },
): Promise<Thread> {
  // Locked first, so that the count below includes a send of the actor's that was committing meanwhile.
  const member = await tx.db
    .selectFrom('threadMembers')
    .innerJoin('threads', 'threads.id', 'threadMembers.threadId')
    .select(['threadMembers.seenSeq', 'threads.lastSeq'])
    .where('threadId', '=', threadId)
    .where('userId', '=', actor.id)
    .forNoKeyUpdate('threadMembers')
    .executeTakeFirst();
  if (!member) throw notFound(msg('thread'));

  const seenSeq = Math.min(seq ?? member.lastSeq, member.lastSeq);
  if (seenSeq > member.seenSeq) {
    const ownSinceSeen = sql<number>`(
      select count(*) filter (where sender_id = ${actor.id}) from messages
      where thread_id = ${threadId} and seq > ${seenSeq}
    )`;
    await tx.db
      .updateTable('threadMembers')
      .set({ seenSeq, ownSinceSeen })
      .where('threadId', '=', threadId)
      .where('userId', '=', actor.id)
      .execute();
    tx.emit({
      stream: 'chat',
      type: 'ThreadSeen',
      payload: { threadId, seq: seenSeq },
      audience: [actor.id],
    });
    await sendReceipt(tx, actor, threadId, member.seenSeq, seenSeq);
    await announce(tx, 'ThreadSeen', { userId: actor.id, threadId });
  }
  return readThread(tx.db, tx.now, actor, threadId);
}

export async function muteThread(
  tx: Transaction,
  actor: Actor,
  { threadId, muted }: { threadId: string; muted: boolean },
): Promise<Thread> {
  await tx.db
    .updateTable('threadMembers')
    .set({ muted })
    .where('threadId', '=', threadId)
    .where('userId', '=', actor.id)
    .execute();
  publishThreadChanged(tx, threadId, [actor.id]);
  return readThread(tx.db, tx.now, actor, threadId);
}

/** Only to the writers: told to everyone, one message to a group of 2,000 would cause four million receipts. */
async function sendReceipt(
  tx: Transaction,
  reader: Actor,
  threadId: string,
  afterSeq: number,
  seq: number,
): Promise<void> {
  const writers = await tx.db
    .selectFrom('messages')
    .innerJoin('threadMembers as writer', (join) =>
      join
        .onRef('writer.threadId', '=', 'messages.threadId')
        .onRef('writer.userId', '=', 'messages.senderId'),
    )
    .select('senderId')
    .distinct()
    .where('messages.threadId', '=', threadId)
    .where('seq', '>', Math.max(afterSeq, seq - RECEIPT_REACH))
    .where('seq', '<=', seq)
    .where('senderId', '<>', reader.id)
    .execute();
  await sendSignal(tx.db, {
    type: 'ReadReceipt',
    payload: { threadId, personId: reader.id, seq },
    audience: writers.map((writer) => writer.senderId),
  });
}
