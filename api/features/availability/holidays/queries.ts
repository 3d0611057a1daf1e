import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { msg } from '../../../../languages/server';
import { mayAll } from '../../../platform/access/permissions';
import type { Db } from '../../../platform/db/database';
import type { Tables } from '../../../platform/db/tables';
import { notFound } from '../../../platform/refusals';
import { DAY } from '../../../platform/time';
import { WallClock } from '../../../platform/wall-clock';
import {
  assertInOrder,
  batchAt,
  batchesInReach,
  managesBatch,
  type Batch,
  type Viewing,
} from '../../batches';
import type { Interval } from '../hours/intervals';
import type { Holiday, HolidayQuery } from './shapes';

const MAX_HOLIDAYS = 1000;

/** A holiday as one batch has it: from its first midnight to its last, in the batch's zone. */
export interface BatchHoliday extends Interval {
  id: string;
  name: string;
}

export function readHoliday(db: Db, viewing: Viewing, id: string): Promise<Holiday> {
  return selectHolidays(db, viewing)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound(msg('holiday')));
}

/** Those that touch the days, by first day. */
export function listHolidays(
  db: Db,
  viewing: Viewing,
  { from, until, batchId }: HolidayQuery,
): Promise<Holiday[]> {
  if (from) assertInOrder(from, until, 'until');
  let query = selectHolidays(db, viewing);
  if (from) query = query.where('untilDate', '>=', from);
  if (until) query = query.where('fromDate', '<=', until);
  if (batchId) {
    query = query.where(holidaysOfBatches(sql`batches.id = ${batchId} and ${batchesInReach(viewing)}`));
  }
  return query.orderBy('fromDate').orderBy('name').limit(MAX_HOLIDAYS).execute();
}

export async function readHolidaysOfBatch(
  db: Db,
  batch: Pick<Batch, 'id' | 'timeZone'>,
): Promise<BatchHoliday[]> {
  const holidays = await db
    .selectFrom('holidays')
    .selectAll()
    .where(holidaysOfBatches(sql`batches.id = ${batch.id}`))
    .orderBy('fromDate')
    .execute();
  const clock = new WallClock(batch.timeZone);
  return holidays.map(({ id, name, fromDate, untilDate }) => ({
    id,
    name,
    start: clock.instantOf(Date.parse(fromDate)),
    end: clock.instantOf(Date.parse(untilDate) + DAY),
  }));
}

/** A meeting belongs to the day on which it starts. */
export function holidayAt(holidays: readonly BatchHoliday[], startsAt: string): BatchHoliday | undefined {
  const instant = Date.parse(startsAt);
  return holidays.find(({ start, end }) => start <= instant && instant < end);
}

/** The rows of `holidays` that are for every batch, or for one that meets a condition. */
function holidaysOfBatches(condition: RawBuilder<unknown>): RawBuilder<boolean> {
  return sql`(holidays.all_batches or exists (${namedBatches(condition)}))`;
}

function namedBatches(condition: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`
    select batches.id, batches.name from holiday_batches join batches on batches.id = holiday_batches.batch_id
    where holiday_id = holidays.id and ${condition}`;
}

function selectHolidays(db: Db, viewing: Viewing): SelectQueryBuilder<Tables, 'holidays', Holiday> {
  const { actor } = viewing;
  const inReach = batchesInReach(viewing);
  const batches = sql<Batch[]>`(
    select coalesce(json_agg(${batchAt('named.id')} order by named.name), '[]') from (${namedBatches(inReach)}) as named
  )`;
  const canManage = mayAll(actor, 'TIMETABLE_MANAGE')
    ? sql<boolean>`true`
    : sql<boolean>`not ${holidaysOfBatches(sql`not ${managesBatch(actor, 'batches.id')}`)}`;
  return db
    .selectFrom('holidays')
    .select(['id', 'name', 'fromDate as from', 'untilDate as until', 'allBatches'])
    .select([batches.as('batches'), canManage.as('canManage')])
    .where(holidaysOfBatches(inReach));
}
