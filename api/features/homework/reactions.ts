import { sql } from 'kysely';
import { msg } from '../../../languages/server';
import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { publishRecords } from '../../platform/events/records';
import { conflict } from '../../platform/refusals';
import { followerIdsAt } from '../summaries';

/** A child's work must not vanish with a summary that was reopened and whose meeting is then called off. */
export async function refuseIfWorkIsLost(
  tx: Transaction,
  { summaryIds }: Facts['SummariesWithdrawing'],
): Promise<void> {
  const handIn = await tx.db
    .selectFrom('handIns')
    .select('id')
    .where(isAnyOf('summaryId', summaryIds))
    .limit(1)
    .executeTakeFirst();
  if (handIn) {
    throw conflict(msg('Homework from this meeting has been handed in, so it has to stay as held.'));
  }
}

/** What a guardian handed in is the child's work, and goes only when the child is erased. */
export async function eraseWorkOf(tx: Transaction, { id }: Facts['PersonErased']): Promise<void> {
  const staffIds = await followerIdsAt(
    tx,
    sql`meetings.id in (
      select meeting_id from summaries join hand_ins on hand_ins.summary_id = summaries.id where student_id = ${id}
    )`,
  );
  await tx.db
    .deleteFrom('handInFiles')
    .where(sql<boolean>`student_id = ${id} or (uploader_id = ${id} and position is null)`)
    .execute();
  await tx.db.deleteFrom('handIns').where('studentId', '=', id).execute();
  publishRecords(tx, 'HOMEWORK', [], staffIds);
}
