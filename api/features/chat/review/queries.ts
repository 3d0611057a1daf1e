import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { msg } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import type { Db } from '../../../platform/db/database';
import { containsText, isoInstant } from '../../../platform/db/expressions';
import { mapPage, readPage, type Page, type PageQuery } from '../../../platform/db/paging';
import type { Tables } from '../../../platform/db/tables';
import { notFound } from '../../../platform/refusals';
import { personAt, type Person } from '../../accounts';
import { attachmentEntries } from '../message-json';
import { inMessagePage } from '../messages/queries';
import type { MessagePage } from '../shapes';
import { IS_REVIEWABLE } from '../threads/queries';
import { THREAD_STATE } from '../threads/state';
import type { Report, ReviewedMessage, ReviewedThread } from './shapes';

export const REVIEWED_FILES_PATH = '/api/services/chat/review/attachments';

/** Whether admins may read the row of `messages`, joined to its row of `threads`. */
export const MESSAGE_IS_REVIEWABLE = sql<boolean>`(
  ${IS_REVIEWABLE} or exists (select from message_reports where message_id = messages.id)
)`;

const MESSAGE_JSON = sql<ReviewedMessage>`json_build_object(
  'id', messages.id,
  'threadId', messages.thread_id,
  'seq', messages.seq,
  'version', messages.version,
  'removal', messages.removal,
  'text', coalesce(messages.hidden_text, messages.text),
  'sender', ${personAt('messages.senderId')},
  'sentAt', ${isoInstant('messages.sentAt')},
  'editedAt', ${isoInstant('messages.editedAt')},
  ${attachmentEntries(sql`true`, REVIEWED_FILES_PATH)}
)`;

const MEMBERS = sql`thread_members join users on users.id = user_id where thread_id = threads.id`;

const THREAD_JSON = sql<ReviewedThread>`json_build_object(
  'id', threads.id,
  'title', coalesce(threads.name, (select string_agg(users.name, ' and ' order by users.name) from ${MEMBERS})),
  'isGroup', threads.pair is null,
  'state', ${THREAD_STATE},
  'participantCount', threads.member_count,
  'lastSeq', threads.last_seq,
  'activeAt', ${isoInstant('threads.activeAt')}
)`;

const IS_PAUSED = sql<boolean>`(threads.pair is null and ${THREAD_STATE} = 'PAUSED')`;

/** Open reports, oldest first, or settled ones, newest first. */
export function listReports(
  db: Db,
  actor: Actor,
  { settled = false, ...page }: PageQuery & { settled?: boolean },
): Promise<Page<Report>> {
  const query = reportsFor(db, actor).where('status', settled ? '<>' : '=', 'OPEN');
  return readPage(
    query,
    { by: ['messageReports.createdAt', 'messageReports.id'], descending: settled },
    page,
  );
}

export async function countOpenReports(db: Db, actor: Actor): Promise<{ count: number }> {
  return reportsFor(db, actor)
    .where('status', '=', 'OPEN')
    .clearSelect()
    .select(sql<number>`count(*)`.as('count'))
    .executeTakeFirstOrThrow();
}

export async function readReport(db: Db, actor: Actor, id: string): Promise<Report> {
  const report = await reportsFor(db, actor).where('messageReports.id', '=', id).executeTakeFirst();
  if (!report) throw notFound(msg('report'));
  return report;
}

export async function listReviewableThreads(
  db: Db,
  { search, paused, ...page }: PageQuery & { search?: string; paused?: boolean },
): Promise<Page<ReviewedThread>> {
  let query = db
    .selectFrom('threads')
    .select(THREAD_JSON.as('thread'))
    .where(
      paused
        ? IS_PAUSED
        : sql<boolean>`${IS_REVIEWABLE} and (threads.last_seq > 0 or threads.closed_at is not null)`,
    );
  if (search) query = query.where(namesOrHolds(search));
  const threads = await readPage(query, { by: ['threads.activeAt', 'threads.id'], descending: true }, page);
  return mapPage(threads, (row) => row.thread);
}

export function countPausedGroups(db: Db): Promise<{ count: number }> {
  return db
    .selectFrom('threads')
    .select(sql<number>`count(*)`.as('count'))
    .where(IS_PAUSED)
    .executeTakeFirstOrThrow();
}

export async function readReviewedThread(db: Db, id: string): Promise<ReviewedThread> {
  const { thread } = await db
    .selectFrom('threads')
    .select(THREAD_JSON.as('thread'))
    .where('threads.id', '=', id)
    .where(IS_REVIEWABLE)
    .executeTakeFirstOrThrow(() => notFound(msg('thread')));
  return thread;
}

export async function readTranscript(
  db: Db,
  threadId: string,
  page: MessagePage,
): Promise<{ thread: ReviewedThread; messages: ReviewedMessage[] }> {
  const messages = sql<ReviewedMessage[]>`(
    select coalesce(json_agg(${MESSAGE_JSON} order by messages.seq), '[]') from messages where ${inMessagePage(page)}
  )`;
  const transcript = await db
    .selectFrom('threads')
    .select([THREAD_JSON.as('thread'), messages.as('messages')])
    .where('threads.id', '=', threadId)
    .where(IS_REVIEWABLE)
    .executeTakeFirst();
  if (!transcript) throw notFound(msg('thread'));
  return transcript;
}

export async function readReviewedMessage(db: Db, id: string): Promise<ReviewedMessage> {
  const row = await db
    .selectFrom('messages')
    .innerJoin('threads', 'threads.id', 'messages.threadId')
    .select(MESSAGE_JSON.as('message'))
    .where('messages.id', '=', id)
    .where(MESSAGE_IS_REVIEWABLE)
    .executeTakeFirst();
  if (!row) throw notFound(msg('message'));
  return row.message;
}

/** An admin never learns who reported them, and never judges their own case. */
function reportsFor(
  db: Db,
  actor: Actor,
): SelectQueryBuilder<Tables, 'messageReports' | 'messages' | 'threads', Report> {
  return db
    .selectFrom('messageReports')
    .innerJoin('messages', 'messages.id', 'messageReports.messageId')
    .innerJoin('threads', 'threads.id', 'messages.threadId')
    .where('messages.senderId', '<>', actor.id)
    .select([
      'messageReports.id',
      'status',
      'reportedText',
      'reason',
      'createdAt',
      'resolvedAt',
      MESSAGE_JSON.as('message'),
      sql<ReviewedThread | null>`case when ${IS_REVIEWABLE} then ${THREAD_JSON} end`.as('thread'),
      personAt('messageReports.reporterId').as('reporter'),
      personAt<Person | null>('messageReports.resolvedBy').as('resolvedBy'),
    ]);
}

function namesOrHolds(search: string): RawBuilder<boolean> {
  return sql`(${containsText('threads.name', search)} or threads.id in (
    select thread_id from thread_members
    where user_id in (select id from users where ${containsText('users.name', search)})
  ))`;
}
