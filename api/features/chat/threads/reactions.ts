import { sql, type RawBuilder } from 'kysely';
import type { Facts } from '../../../platform/actions/facts';
import type { Transaction } from '../../../platform/actions/transaction';
import { isAnyOf } from '../../../platform/db/expressions';
import { publishReviewChanged } from '../reviewers';
import { publishThreadChanged } from './membership';
import { IS_REVIEWABLE } from './queries';

// Whether a thread can be written to also depends on its members' accounts and wards, and on its batch.

export function publishThreadsOfPeople(
  tx: Transaction,
  { userIds }: { userIds: readonly string[] },
): Promise<void> {
  const theirs = sql<boolean>`threads.id in (select thread_id from thread_members where ${isAnyOf('userId', userIds)})`;
  return publishThreads(tx, theirs);
}

export function publishThreadsOfGuardians(
  tx: Transaction,
  { guardianIds }: Facts['FamiliesChanged'],
): Promise<void> {
  return publishThreadsOfPeople(tx, { userIds: guardianIds });
}

export async function publishGroupOfArchivedBatch(
  tx: Transaction,
  { before, after }: Facts['BatchChanged'],
): Promise<void> {
  if (before.archived !== after.archived) await publishThreads(tx, sql`threads.batch_id = ${after.id}`);
}

async function publishThreads(tx: Transaction, which: RawBuilder<boolean>): Promise<void> {
  const threads = await tx.db
    .selectFrom('threads')
    .select(['id', 'audienceId', sql<boolean>`pair is null and ${IS_REVIEWABLE}`.as('isReviewableGroup')])
    .where(which)
    .execute();
  for (const { id, audienceId } of threads) publishThreadChanged(tx, id, { sharedId: audienceId });
  if (threads.some((thread) => thread.isReviewableGroup)) await publishReviewChanged(tx);
}
