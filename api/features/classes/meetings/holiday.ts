import { sql, type SelectQueryBuilder } from 'kysely';
import { z } from 'zod';
import type { Actor } from '../../../platform/access/permissions';
import type { Transaction } from '../../../platform/actions/transaction';
import type { Db } from '../../../platform/db/database';
import { isAnyOf } from '../../../platform/db/expressions';
import type { Tables } from '../../../platform/db/tables';
import { badField } from '../../../platform/refusals';
import { addDays } from '../../../platform/time';
import { assertInOrder, assertManages, lockManagedBatches, managesBatch } from '../../batches';
import { MAX_RANGE_DAYS } from '../calendar/queries';
import { applyChanges } from '../changes/apply';
import type { Holiday, HolidayDays } from '../shapes/meeting';
import { cancelled, requireReason } from './actions';

export const holidayCountShape = z
  .object({ meetings: z.int(), batches: z.int() })
  .meta({ id: 'HolidayCount' });
type HolidayCount = z.infer<typeof holidayCountShape>;

/** A draft says that the meeting was taught, and cancelling would discard it. */
const IS_UNWRITTEN = sql<boolean>`not exists (
  select from summaries where meeting_id = meetings.id and summaries.status <> 'PENDING'
)`;

/** Cancels every meeting on some days in one step, so that each person gets one mail. */
export async function cancelHoliday(tx: Transaction, actor: Actor, input: Holiday): Promise<HolidayCount> {
  const reason = requireReason({ reasonId: input.reasonId ?? 'school-holiday', note: input.note });
  const affected = await selectOnHoliday(tx.db, actor, input).select('batchId').distinct().execute();
  const batchIds = input.batchIds ?? affected.map((meeting) => meeting.batchId);
  await lockManagedBatches(tx, actor, batchIds);

  const meetings = await selectOnHoliday(tx.db, actor, { ...input, batchIds })
    .selectAll()
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  const notice = { headline: 'Cancelled', reason, note: input.note };
  const changes = meetings.map((before) => ({ before, after: cancelled(before, notice, tx.now) }));
  await applyChanges(tx, actor, changes, notice);
  return { meetings: meetings.length, batches: new Set(meetings.map((meeting) => meeting.batchId)).size };
}

export async function previewHoliday(db: Db, actor: Actor, days: HolidayDays): Promise<HolidayCount> {
  await assertManages(db, actor, days.batchIds ?? []);
  return selectOnHoliday(db, actor, days)
    .select(({ fn }) => [
      fn.countAll<number>().as('meetings'),
      fn.count<number>('batchId').distinct().as('batches'),
    ])
    .executeTakeFirstOrThrow();
}

/** A holiday is a date on each class's own calendar. A meeting that was taught all the same is left as it is. */
function selectOnHoliday(
  db: Db,
  actor: Actor,
  { from, until, batchIds }: HolidayDays,
): SelectQueryBuilder<Tables, 'meetings', object> {
  assertInOrder(from, until, 'until');
  if (until >= addDays(from, MAX_RANGE_DAYS)) {
    throw badField('until', `Cancel at most ${MAX_RANGE_DAYS} days at a time.`);
  }
  return (
    db
      .selectFrom('meetings')
      .where('day', '>=', from)
      .where('day', '<=', until)
      // Says no more than the days do, but has an index.
      .where('startsAt', '>=', `${addDays(from, -1)}T00:00:00Z`)
      .where('startsAt', '<', `${addDays(until, 2)}T00:00:00Z`)
      .where('status', 'in', ['SCHEDULED', 'RESCHEDULED'])
      .where(IS_UNWRITTEN)
      .where(batchIds ? isAnyOf('batchId', batchIds) : managesBatch(actor, 'meetings.batchId'))
  );
}
