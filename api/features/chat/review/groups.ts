import { msg } from '../../../../languages/server';
import type { Transaction } from '../../../platform/actions/transaction';
import { badField, conflict, notFound } from '../../../platform/refusals';
import { admitToGroup } from '../groups/actions';
import { publishReviewChanged } from '../reviewers';
import { lockThread, type LockedThread } from '../threads/lock';
import { publishThreadChanged } from '../threads/membership';
import { USER_IS_RESPONSIBLE } from '../threads/state';
import { readReviewedThread } from './queries';
import type { ReviewedThread } from './shapes';

/** Only a paused group: one that has an adult is theirs to manage. */
export async function addAdult(
  tx: Transaction,
  { id, personId }: { id: string; personId: string },
): Promise<ReviewedThread> {
  const group = await lockReviewableGroup(tx, id);
  const { state } = await readReviewedThread(tx.db, id);
  if (state !== 'PAUSED') throw conflict(msg('This group is not waiting for an adult.'));
  await tx.db
    .selectFrom('users')
    .select('id')
    .where('id', '=', personId)
    .where(USER_IS_RESPONSIBLE)
    .executeTakeFirstOrThrow(() => badField('personId', msg('Choose an active member of staff.')));

  await admitToGroup(tx, group, [personId]);
  return readReviewedThread(tx.db, id);
}

export async function setGroupClosed(
  tx: Transaction,
  { id, closed }: { id: string; closed: boolean },
): Promise<ReviewedThread> {
  const group = await lockReviewableGroup(tx, id);
  await tx.db
    .updateTable('threads')
    .set({ closedAt: closed ? tx.now : null })
    .where('id', '=', id)
    .execute();
  publishThreadChanged(tx, id, { sharedId: group.audienceId });
  await publishReviewChanged(tx);
  return readReviewedThread(tx.db, id);
}

async function lockReviewableGroup(tx: Transaction, id: string): Promise<LockedThread> {
  if (!(await readReviewedThread(tx.db, id)).isGroup) throw notFound(msg('group'));
  return lockThread(tx, id);
}
