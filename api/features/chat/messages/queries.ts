import { sql, type RawBuilder } from 'kysely';
import { msg } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import type { Db } from '../../../platform/db/database';
import { isAnyOf } from '../../../platform/db/expressions';
import { mapPage, readPage, type Page, type PageQuery } from '../../../platform/db/paging';
import { notFound } from '../../../platform/refusals';
import { personAt, type Person } from '../../accounts';
import { MESSAGE_JSON } from '../message-json';
import type { Message, MessagePage } from '../shapes';

export function inOwnThread(actor: Actor, column: string): RawBuilder<boolean> {
  return sql`${sql.ref(column)} in (select thread_id from thread_members where user_id = ${actor.id})`;
}

/** Seqs have no gaps, so a page of `threads` is a range of the index, however long the history. */
export function inMessagePage({ last, beforeSeq }: MessagePage): RawBuilder<boolean> {
  const end = sql`least(threads.last_seq + 1, ${beforeSeq ?? null}::int)`;
  return sql`(messages.thread_id = threads.id and messages.seq >= ${end} - ${last}::int and messages.seq < ${end})`;
}

/** The same page of each of these threads that the actor is in, oldest first. */
export function readHistories(
  db: Db,
  actor: Actor,
  threadIds: readonly string[],
  page: MessagePage,
): Promise<{ id: string; messages: Message[] }[]> {
  const messages = sql<Message[]>`(
    select coalesce(json_agg(${MESSAGE_JSON} order by messages.seq), '[]') from messages where ${inMessagePage(page)}
  )`;
  return db
    .selectFrom('threads')
    .select(['threads.id', messages.as('messages')])
    .where(isAnyOf('threads.id', threadIds))
    .where(inOwnThread(actor, 'threads.id'))
    .execute();
}

export async function findMessage(db: Db, id: string): Promise<Message | undefined> {
  const row = await db
    .selectFrom('messages')
    .select(MESSAGE_JSON.as('message'))
    .where('messages.id', '=', id)
    .executeTakeFirst();
  return row?.message;
}

/** A message of a thread that the actor is in. */
export async function readMessage(db: Db, actor: Actor, id: string): Promise<Message> {
  const row = await db
    .selectFrom('messages')
    .select(MESSAGE_JSON.as('message'))
    .where('messages.id', '=', id)
    .where(inOwnThread(actor, 'messages.threadId'))
    .executeTakeFirst();
  if (!row) throw notFound(msg('message'));
  return row.message;
}

export async function listReaders(
  db: Db,
  actor: Actor,
  messageId: string,
  page: PageQuery,
): Promise<Page<Person>> {
  const message = await readMessage(db, actor, messageId);
  const query = db
    .selectFrom('threadMembers')
    .innerJoin('users', 'users.id', 'threadMembers.userId')
    .select(personAt('users.id').as('person'))
    .where('threadId', '=', message.threadId)
    .where('userId', '<>', message.sender.id)
    .where('seenSeq', '>=', message.seq)
    // A newcomer starts with nothing unread, which is not the same as having read it.
    .whereRef('seenSeq', '>', 'joinedSeq');
  return mapPage(await readPage(query, { by: ['users.name', 'users.id'] }, page), (row) => row.person);
}
