import { sql, type SelectQueryBuilder } from 'kysely';
import { z } from 'zod';
import { msg } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import type { Transaction } from '../../../platform/actions/transaction';
import type { Db } from '../../../platform/db/database';
import { isAnyOf } from '../../../platform/db/expressions';
import type { Tables } from '../../../platform/db/tables';
import { badField } from '../../../platform/refusals';
import { addDays } from '../../../platform/time';
import { assertWithinTwoYears } from '../../availability';
import { assertInOrder, assertManages, lockManagedBatches, managesBatch, type Viewing } from '../../batches';
import { MAX_RANGE_DAYS, readMeetings } from '../calendar/queries';
import { applyChanges } from '../changes/apply';
import {
  MAX_STARTED_MEETINGS,
  type HolidayCancellation,
  type HolidayDays,
  type HolidayScope,
  type Meeting,
} from '../shapes/meeting';
import { cancelled, requireReason } from './actions';

export const holidayCountShape = z
  .object({ meetings: z.int(), batches: z.int() })
  .meta({ id: 'HolidayCount' });
type HolidayCount = z.infer<typeof holidayCountShape>;

/** A draft says that the meeting was taught, and cancelling would discard it. */
const IS_UNWRITTEN = sql<boolean>`not exists (
  select from summaries where meeting_id = meetings.id and summaries.status <> 'PENDING'
)`;

const DAY_IN_BATCH = sql`(starts_at at time zone (select time_zone from batches where id = meetings.batch_id))::date`;

/** Cancels every meeting on some days, and keeps no record of the days themselves. */
export async function cancelHoliday(
  tx: Transaction,
  actor: Actor,
  input: HolidayCancellation,
): Promise<HolidayCount> {
  const viewing = { actor, now: tx.now };
  const affected = await selectOnHoliday(tx.db, viewing, input).select('batchId').distinct().execute();
  const batchIds = input.batchIds ?? affected.map((meeting) => meeting.batchId);
  await lockManagedBatches(tx, actor, batchIds);
  return cancelOnDays(tx, actor, { ...input, batchIds }, null);
}

/** In one step, so that each person gets one mail. The batches must be locked. */
export async function cancelOnDays(
  tx: Transaction,
  actor: Actor,
  input: HolidayCancellation & HolidayScope & { quietly?: boolean },
  holidayId: string | null,
): Promise<HolidayCount> {
  const reason = requireReason({ reasonId: input.reasonId ?? 'school-holiday', note: input.note });
  const meetings = await selectOnHoliday(tx.db, { actor, now: tx.now }, input)
    .selectAll()
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  const notice = { headline: msg('Cancelled'), reason, note: input.note };
  const changes = meetings.map((before) => ({
    before,
    after: { ...cancelled(before, notice, tx.now), holidayId },
  }));
  await applyChanges(tx, actor, changes, input.quietly ? undefined : notice);
  return { meetings: meetings.length, batches: new Set(meetings.map((meeting) => meeting.batchId)).size };
}

export async function previewHoliday(db: Db, viewing: Viewing, scope: HolidayScope): Promise<HolidayCount> {
  await assertManages(db, viewing.actor, scope.batchIds ?? []);
  return selectOnHoliday(db, viewing, scope)
    .select(({ fn }) => [
      fn.countAll<number>().as('meetings'),
      fn.count<number>('batchId').distinct().as('batches'),
    ])
    .executeTakeFirstOrThrow();
}

/** Those that may have been taught, latest first, for a person to choose among. */
export async function listStartedOnHoliday(db: Db, viewing: Viewing, days: HolidayDays): Promise<Meeting[]> {
  await assertManages(db, viewing.actor, days.batchIds ?? []);
  const started = await selectOnHoliday(db, viewing, days)
    .select('id')
    .where('startsAt', '<=', viewing.now)
    .orderBy('startsAt', 'desc')
    .limit(MAX_STARTED_MEETINGS)
    .execute();
  const meetings = await readMeetings(
    db,
    viewing,
    started.map(({ id }) => id),
  );
  return meetings.reverse();
}

/** A meeting that was taught all the same is left as it is. */
function selectOnHoliday(
  db: Db,
  { actor, now }: Viewing,
  { from, until, batchIds, startedMeetingIds, kept }: HolidayScope,
): SelectQueryBuilder<Tables, 'meetings', object> {
  assertInOrder(from, until, 'until');
  if (kept) assertWithinTwoYears(from, until, 'until');
  else if (until >= addDays(from, MAX_RANGE_DAYS)) {
    throw badField('until', msg('Cancel at most {limit} days at a time.', { limit: MAX_RANGE_DAYS }));
  }
  return (
    db
      .selectFrom('meetings')
      .where(sql<boolean>`${kept ? DAY_IN_BATCH : sql.ref('day')} between ${from} and ${until}`)
      // Says no more than the days do, but has an index.
      .where('startsAt', '>=', `${addDays(from, -1)}T00:00:00Z`)
      .where('startsAt', '<', `${addDays(until, 2)}T00:00:00Z`)
      .where('status', 'in', ['SCHEDULED', 'RESCHEDULED'])
      .where(IS_UNWRITTEN)
      .where(
        startedMeetingIds
          ? sql<boolean>`(starts_at > ${now} or ${isAnyOf('id', startedMeetingIds)})`
          : sql<boolean>`true`,
      )
      .where(batchIds ? isAnyOf('batchId', batchIds) : managesBatch(actor, 'meetings.batchId'))
  );
}
