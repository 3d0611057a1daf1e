import { sql } from 'kysely';
import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { dayOf } from '../../platform/time';
import { followRoster, type EnrolmentChange } from './enrolments';
import { assertManages, lockBatches } from './policy';

/** Ends their enrolments on their last day, and removes those that would start after it. */
export async function endEnrolmentsOfLeavers(
  tx: Transaction,
  { actor, userIds, lastDay }: Facts['PeopleLeft'],
): Promise<void> {
  const theirs = tx.db.selectFrom('enrolments').where(isAnyOf('studentId', userIds));
  const batchIds = (await theirs.select('batchId').distinct().execute()).map(({ batchId }) => batchId);
  const batches = await lockBatches(tx, batchIds);
  const todayIn = new Map(batches.map(({ id, timeZone }) => [id, dayOf(tx.now, timeZone)]));
  const enrolments = await theirs
    .select(['id', 'batchId', 'studentId', 'fromDate as from', 'untilDate as until'])
    .execute();

  const changes: EnrolmentChange[] = [];
  const backdated: string[] = [];
  for (const { id, batchId, studentId, ...before } of enrolments) {
    const today = todayIn.get(batchId) ?? '';
    const until = lastDay ?? today;
    if (before.until && before.until <= until) continue;
    const after = before.from <= until ? { from: before.from, until } : undefined;
    changes.push({ id, batchId, studentId, before, after });
    if (until < today) backdated.push(batchId);
  }
  if (changes.length === 0) return;
  // Anyone who manages a student may see them out, but only those who manage a batch may change its past.
  await assertManages(tx.db, actor, backdated);

  const removedIds = changes.filter(({ after }) => !after).map(({ id }) => id);
  await tx.db.deleteFrom('enrolments').where(isAnyOf('id', removedIds)).execute();
  const ended = changes.flatMap(({ id, after }) => (after ? { id, until: after.until } : []));
  await sql`
    update enrolments set until_date = ended.until
    from json_to_recordset(${JSON.stringify(ended)}::text::json) as ended (id uuid, until date)
    where enrolments.id = ended.id
  `.execute(tx.db);
  await followRoster(tx, actor, changes);
}
