import type { Actor } from '../../../platform/access/permissions';
import type { Transaction } from '../../../platform/actions/transaction';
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

/**
 * Sends, edits and changes of members all take this lock, so each event goes to exactly those who are members when it happens.
 * The member's row is locked too: a plain join would still find someone who was removed while we waited.
 */
export async function lockOwnThread(
  tx: Transaction,
  actor: Actor,
  threadId: string,
): Promise<LockedThread & WriteConditions> {
  const thread = await tx.db
    .selectFrom('threads')
    .innerJoin('threadMembers', 'threadMembers.threadId', 'threads.id')
    .select([...LOCKED_THREAD, ...WRITE_CONDITIONS])
    .where('threads.id', '=', threadId)
    .where('threadMembers.userId', '=', actor.id)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!thread) throw notFound('thread');
  return thread;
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
