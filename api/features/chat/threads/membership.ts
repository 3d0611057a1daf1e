import { sql } from 'kysely';
import type { Transaction } from '../../../platform/actions/transaction';
import { isAnyOf } from '../../../platform/db/expressions';
import { resetStreams } from '../../../platform/events/access';
import { replaceAudience, discardAudience } from '../../../platform/events/audiences';
import type { Audience } from '../../../platform/events/live-events';
import { publishReviewChanged } from '../reviewers';
import { LOCKED_THREAD, type LockedThread } from './lock';
import { THREAD_STATE } from './state';

type Identity = { pair: string } | { name: string; batchId?: string };

/** A thread with nobody in it yet, or nothing where that pair or batch already has its thread. */
export async function insertThread(tx: Transaction, identity: Identity): Promise<LockedThread | undefined> {
  const audienceId = await replaceAudience(tx, null, []);
  const thread = await tx.db
    .insertInto('threads')
    .values({ ...identity, audienceId, activeAt: tx.now })
    .onConflict((existing) => existing.doNothing())
    .returning(LOCKED_THREAD)
    .executeTakeFirst();
  if (!thread) await discardAudience(tx, audienceId);
  return thread;
}

/** Newcomers get the whole history with nothing unread; those who go lose it at once. Returns the new size. */
export async function changeMembers(
  tx: Transaction,
  thread: LockedThread,
  { add = [], remove = [] }: { add?: readonly string[]; remove?: readonly string[] },
): Promise<number> {
  const wasPaused = await isPaused(tx, thread.id);
  await sql`
    insert into thread_members (thread_id, user_id, joined_seq, seen_seq)
    select ${thread.id}::uuid, unnest(${add}::uuid[]), ${thread.lastSeq}::int, ${thread.lastSeq}::int
    on conflict do nothing
  `.execute(tx.db);
  await tx.db
    .deleteFrom('threadMembers')
    .where('threadId', '=', thread.id)
    .where(isAnyOf('userId', remove))
    .execute();

  const members = await tx.db
    .selectFrom('threadMembers')
    .innerJoin('users', 'users.id', 'threadMembers.userId')
    .select(['users.id', 'users.roles'])
    .where('threadId', '=', thread.id)
    .execute();
  const memberIds = members.map((member) => member.id);
  const hasStudent = members.some((member) => member.roles.includes('STUDENT'));
  const audienceId = await replaceAudience(tx, thread.audienceId, memberIds);
  await tx.db
    .updateTable('threads')
    .set({ audienceId, memberCount: members.length, hadStudent: sql`had_student or ${hasStudent}` })
    .where('id', '=', thread.id)
    .execute();

  resetStreams(tx, remove, ['chat']);
  publishThreadChanged(tx, thread.id, { sharedId: audienceId });
  if (wasPaused || (await isPaused(tx, thread.id))) await publishReviewChanged(tx);
  return members.length;
}

async function isPaused(tx: Transaction, threadId: string): Promise<boolean> {
  const { state } = await tx.db
    .selectFrom('threads')
    .select(THREAD_STATE.as('state'))
    .where('id', '=', threadId)
    .executeTakeFirstOrThrow();
  return state === 'PAUSED';
}

export async function memberIdsOf(tx: Transaction, threadId: string): Promise<Set<string>> {
  const members = await tx.db
    .selectFrom('threadMembers')
    .select('userId')
    .where('threadId', '=', threadId)
    .execute();
  return new Set(members.map((member) => member.userId));
}

export function publishThreadChanged(tx: Transaction, threadId: string, audience: Audience): void {
  tx.emit({ stream: 'chat', type: 'ThreadChanged', payload: { threadId }, audience });
}
