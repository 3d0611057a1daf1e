import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { msg } from '../../../../languages/server';
import { may, type Actor } from '../../../platform/access/permissions';
import type { Db } from '../../../platform/db/database';
import { containsText, isAnyOf } from '../../../platform/db/expressions';
import { readPage, type Page, type PageQuery } from '../../../platform/db/paging';
import type { Tables } from '../../../platform/db/tables';
import { notFound } from '../../../platform/refusals';
import { personAt, type Person } from '../../accounts';
import { MESSAGE_JSON } from '../message-json';
import { inOwnThread } from '../messages/queries';
import type { Member, Message, Thread } from '../shapes';
import { WRITE_CONDITIONS, closedReasons, type WriteConditions } from './closure';
import { isLastAdult } from './state';

type ThreadRow = Omit<Thread, 'closedReason' | 'canManage'> & WriteConditions;

const UNREAD_COUNT = sql<number>`threads.last_seq - thread_members.seen_seq - thread_members.own_since_seen`;

/** Whether admins may open the row of `threads`. */
export const IS_REVIEWABLE = sql<boolean>`(threads.had_student or exists (
  select from thread_members as member join users on users.id = member.user_id
  where member.thread_id = threads.id and 'STUDENT' = any(users.roles)
))`;

/** The key of the one direct thread between these people, in whatever order they are given. */
export function pairOf(userIds: readonly string[]): string {
  return userIds.toSorted().join(' ');
}

export interface ThreadFilter {
  search?: string;
  unread?: boolean;
  /** Finds the direct thread whose members are exactly these. */
  participantIds?: string[];
}

export async function listThreads(
  db: Db,
  now: string,
  actor: Actor,
  { search, unread, participantIds, ...pageQuery }: PageQuery & ThreadFilter,
): Promise<Page<Thread>> {
  let query = ownThreads(db, actor);
  if (search) query = query.where(isCalled(actor, search));
  if (unread) query = query.where(UNREAD_COUNT, '>', 0).where('threadMembers.muted', '=', false);
  if (participantIds) query = query.where('threads.pair', '=', pairOf(participantIds));

  const page = await readPage(query, { by: ['threads.activeAt', 'threads.id'], descending: true }, pageQuery);
  return { ...page, nodes: await toThreads(db, now, actor, page.nodes) };
}

/** Leaves out those that the actor is not in. */
export async function readThreads(
  db: Db,
  now: string,
  actor: Actor,
  ids: readonly string[],
): Promise<Thread[]> {
  return toThreads(db, now, actor, await ownThreads(db, actor).where(isAnyOf('threads.id', ids)).execute());
}

export async function readThread(db: Db, now: string, actor: Actor, id: string): Promise<Thread> {
  const [thread] = await readThreads(db, now, actor, [id]);
  if (!thread) throw notFound(msg('thread'));
  return thread;
}

/** A thread's key is its id, or the id of the other person of a direct thread. */
export async function threadIdByKey(db: Db, actor: Actor, key: string): Promise<string> {
  const thread = await db
    .selectFrom('threads')
    .select('id')
    .where((where) => where.or([where('id', '=', key), where('pair', '=', pairOf([actor.id, key]))]))
    .where(inOwnThread(actor, 'threads.id'))
    .executeTakeFirst();
  if (!thread) throw notFound(msg('thread'));
  return thread.id;
}

/** Everyone, by name, in each of these threads that the actor is in. */
export function readMemberLists(
  db: Db,
  actor: Actor,
  threadIds: readonly string[],
): Promise<{ id: string; members: Member[]; viewerIsLastAdult: boolean }[]> {
  const members = sql<Member[]>`(
    select json_agg(
      json_build_object(
        'person', ${personAt('users.id')},
        'onRoster', on_roster and threads.batch_id is not null,
        'active', users.active
      )
      order by users.name, users.id
    )
    from thread_members join users on users.id = user_id where thread_id = threads.id
  )`;
  return db
    .selectFrom('threads')
    .select(['threads.id', members.as('members'), isLastAdult(actor.id).as('viewerIsLastAdult')])
    .where(isAnyOf('threads.id', threadIds))
    .where(inOwnThread(actor, 'threads.id'))
    .execute();
}

function ownThreads(
  db: Db,
  actor: Actor,
): SelectQueryBuilder<Tables, 'threads' | 'threadMembers', ThreadRow> {
  const counterpart = sql<Person | null>`(
    select ${personAt('other.userId')} from thread_members as other
    where threads.pair is not null and other.thread_id = threads.id and other.user_id <> ${actor.id}
  )`;
  const lastMessage = sql<Message | null>`(
    select ${MESSAGE_JSON} from messages where messages.thread_id = threads.id and messages.seq = threads.last_seq
  )`;
  return db
    .selectFrom('threads')
    .innerJoin('threadMembers', 'threadMembers.threadId', 'threads.id')
    .where('threadMembers.userId', '=', actor.id)
    .select([
      'threads.id',
      'threads.activeAt',
      'threads.lastSeq',
      'threads.memberCount as participantCount',
      'threadMembers.seenSeq',
      'threadMembers.muted',
      sql<boolean>`threads.batch_id is not null`.as('followsBatch'),
      sql<boolean>`threads.pair is null and (threads.batch_id is null or not on_roster)`.as('canLeave'),
      UNREAD_COUNT.as('unreadCount'),
      IS_REVIEWABLE.as('reviewable'),
      ...WRITE_CONDITIONS,
      counterpart.as('counterpart'),
      lastMessage.as('lastMessage'),
    ]);
}

function isCalled(actor: Actor, search: string): RawBuilder<boolean> {
  const title = sql`coalesce(threads.name, (
    select users.name from thread_members as other join users on users.id = other.user_id
    where other.thread_id = threads.id and other.user_id <> ${actor.id}
  ))`;
  return sql`exists (select from (select ${title} as title) as named where ${containsText('named.title', search)})`;
}

async function toThreads(db: Db, now: string, actor: Actor, rows: ThreadRow[]): Promise<Thread[]> {
  const reasons = await closedReasons(db, now, actor, rows);
  return rows.map((row, index) => ({
    ...row,
    closedReason: reasons[index] ?? null,
    canManage: row.name !== null && may(actor, 'GROUPS_MANAGE'),
  }));
}
