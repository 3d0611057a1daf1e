import { sql, type RawBuilder } from 'kysely';
import type { Actor } from '../../../platform/access/permissions';
import type { Db } from '../../../platform/db/database';
import { containsText, wordsOfSearch } from '../../../platform/db/expressions';
import { mapPage, readPage, type Page, type PageQuery } from '../../../platform/db/paging';
import { MESSAGE_JSON } from '../message-json';
import type { Message } from '../shapes';
import { inOwnThread } from './queries';

const SAMPLE_MESSAGES = 50;
/** A word is common if it is in this many of the sample. */
const COMMON_FROM = 10;

export async function searchMessages(
  db: Db,
  actor: Actor,
  { search, threadId, ...page }: PageQuery & { search: string; threadId?: string },
): Promise<Page<Message>> {
  // As arrays, so that PostgreSQL can combine these indexes with that of the text.
  const inSearchedThread = sql<boolean>`messages.thread_id = any(array(
    select thread_id from thread_members
    where user_id = ${actor.id} ${threadId ? sql`and thread_id = ${threadId}` : sql``}
  ))`;
  const hasMatchingFile = sql`messages.id = any(array(
    select message_id from attachments
    where ${containsText('attachments.name', search)} and ${inOwnThread(actor, 'attachments.threadId')}
  ))`;
  const query = db
    .selectFrom('messages')
    .select(MESSAGE_JSON.as('message'))
    .where(inSearchedThread)
    .where('messages.removal', 'is', null)
    .where(sql<boolean>`(${await hasEveryWord(db, search, inSearchedThread)} or ${hasMatchingFile})`);

  const order = { by: ['messages.sentAt', 'messages.seq', 'messages.id'], descending: true };
  return mapPage(await readPage(query, order, page), (row) => row.message);
}

/**
 * The index of texts covers the whole school, so a common word costs more to look up there than it rules out.
 * Such words are only checked on the messages that the threads and the other words have left.
 */
async function hasEveryWord(
  db: Db,
  search: string,
  searched: RawBuilder<boolean>,
): Promise<RawBuilder<unknown>> {
  const conditions = wordsOfSearch(search).map((word) => containsText('messages.text', word));
  const counts = conditions.map((condition) => sql`count(*) filter (where ${condition})`);
  const sample = db.selectFrom('messages').select('text').where(searched).limit(sql.lit(SAMPLE_MESSAGES));
  const { found } = await db
    .selectFrom(sample.as('messages'))
    .select(sql<number[]>`array[${sql.join(counts)}]`.as('found'))
    .executeTakeFirstOrThrow();

  // No index serves `is true`.
  const steered = conditions.map((condition, index) =>
    (found[index] ?? 0) >= COMMON_FROM ? sql`${condition} is true` : condition,
  );
  return sql`(${sql.join(steered, sql` and `)})`;
}
