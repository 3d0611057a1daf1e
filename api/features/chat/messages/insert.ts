import { sql } from 'kysely';
import type { Actor } from '../../../platform/access/permissions';
import type { Transaction } from '../../../platform/actions/transaction';
import { MESSAGE_JSON } from '../message-json';
import type { Message, NewMessage } from '../shapes';
import type { LockedThread } from '../threads/lock';

interface Draft {
  id: string;
  actor: Actor;
  thread: LockedThread;
  body: NewMessage;
}

/**
 * Stores the drafts in their order, but for those whose ids are taken. One statement numbers them and moves their threads on.
 *
 * Sending does not mark earlier messages as seen: someone who wrote while offline has not read them. A sender who had seen
 * everything stays so for the `unbroken` run of their own messages that comes before anyone else's.
 */
export async function insertMessages<Item extends Draft>(
  tx: Transaction,
  drafts: readonly Item[],
): Promise<Map<Item, Message>> {
  const firsts = drafts.filter((draft) => drafts.find(({ id }) => id === draft.id) === draft);
  const { rows } = await sql<{ message: Message }>`
    with fresh as (
      select given.*,
        row_number() over (partition by thread_id order by ordinal) as place,
        row_number() over (partition by thread_id, sender_id order by ordinal) as own_place
      from unnest(
        ${firsts.map(({ id }) => id)}::uuid[],
        ${firsts.map(({ thread }) => thread.id)}::uuid[],
        ${firsts.map(({ thread }) => thread.lastSeq)}::int[],
        ${firsts.map(({ actor }) => actor.id)}::uuid[],
        ${firsts.map(({ body }) => body.text ?? '')}::text[],
        ${firsts.map(({ body }) => body.replyToId ?? null)}::uuid[]
      ) with ordinality as given (id, thread_id, last_seq, sender_id, text, reply_to_id, ordinal)
      where (select true from messages where messages.id = given.id) is null
    ), posted as (
      insert into messages (id, thread_id, seq, sender_id, text, reply_to_id, sent_at)
      select id, thread_id, last_seq + place, sender_id, text, reply_to_id, ${tx.now}::timestamptz from fresh
      returning *
    ), bumped as (
      update threads set last_seq = latest.seq, active_at = greatest(active_at, ${tx.now}::timestamptz)
      from (select thread_id, max(last_seq + place) as seq from fresh group by thread_id) as latest
      where threads.id = latest.thread_id
    ), counted as (
      update thread_members set
        seen_seq = case when seen_seq = sent.last_seq then seen_seq + unbroken else seen_seq end,
        own_since_seen = case when seen_seq = sent.last_seq then total - unbroken else own_since_seen + total end
      from (
        select thread_id, sender_id, last_seq, count(*) as total, count(*) filter (where place = own_place) as unbroken
        from fresh group by thread_id, sender_id, last_seq
      ) as sent
      where thread_members.thread_id = sent.thread_id and user_id = sent.sender_id
    )
    select ${MESSAGE_JSON} as message from posted as messages
  `.execute(tx.db);

  const messages = new Map(rows.map(({ message }) => [message.id, message]));
  const inserted = new Map<Item, Message>();
  for (const draft of firsts) {
    const message = messages.get(draft.id);
    if (message) inserted.set(draft, message);
  }
  return inserted;
}
