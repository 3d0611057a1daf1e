import { sql } from 'kysely';
import { msg } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import type { Transaction } from '../../../platform/actions/transaction';
import { isAnyOf } from '../../../platform/db/expressions';
import { notFound } from '../../../platform/refusals';
import { WRITE_CONDITIONS, type WriteConditions } from './closure';

export interface LockedThread {
  id: string;
  batchId: string | null;
  audienceId: string;
  lastSeq: number;
}

export const LOCKED_THREAD = [
  'threads.id',
  'threads.batchId',
  'threads.audienceId',
  'threads.lastSeq',
] as const;

export type OwnThread = LockedThread & WriteConditions;

/**
 * Sends, edits and changes of members all take this lock, so each event goes to exactly those who are members when it happens.
 * The member's row is locked too: a plain join would still find someone who was removed while we waited.
 * Gives a function that finds each of these threads, and refuses one that the person is not in.
 */
export async function lockOwnThreads(
  tx: Transaction,
  wanted: readonly { actor: Actor; threadId: string }[],
): Promise<(actor: Actor, threadId: string) => OwnThread> {
  const threadIds = wanted.map(({ threadId }) => threadId);
  const userIds = wanted.map(({ actor }) => actor.id);
  const rows = await tx.db
    .selectFrom('threads')
    .innerJoin('threadMembers', 'threadMembers.threadId', 'threads.id')
    .select([...LOCKED_THREAD, ...WRITE_CONDITIONS, 'threadMembers.userId'])
    .where(isAnyOf('threads.id', threadIds))
    .where(
      sql<boolean>`(thread_id, user_id) in (select * from unnest(${threadIds}::uuid[], ${userIds}::uuid[]))`,
    )
    .orderBy('threads.id')
    .forNoKeyUpdate()
    .execute();
  const threads = new Map(rows.map(({ userId, ...thread }) => [`${userId} ${thread.id}`, thread]));
  return (actor, threadId) => {
    const thread = threads.get(`${actor.id} ${threadId}`);
    if (!thread) throw notFound(msg('thread'));
    return thread;
  };
}

export async function lockOwnThread(tx: Transaction, actor: Actor, threadId: string): Promise<OwnThread> {
  const threadOf = await lockOwnThreads(tx, [{ actor, threadId }]);
  return threadOf(actor, threadId);
}

/** For those who act on a thread without being in it. */
export function lockThread(tx: Transaction, threadId: string): Promise<LockedThread> {
  return tx.db
    .selectFrom('threads')
    .select(LOCKED_THREAD)
    .where('id', '=', threadId)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
}
