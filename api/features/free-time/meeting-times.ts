import { sql } from 'kysely';
import { chunksOf } from '../../platform/chunks';
import type { Db } from '../../platform/db/database';
import { isAnyOf } from '../../platform/db/expressions';
import { DAY, MINUTE } from '../../platform/time';
import type { Interval } from '../availability';
import { MAX_MINUTES } from '../classes';

/** Teachers or batches times days. At a few meetings a day, one statement stays short enough for others to wait for. */
const DAYS_PER_STATEMENT = 5000;

/** The start and the end in milliseconds, and the day that the meeting counts for in days since 1970. */
type MeetingTime = [start: number, end: number, day: number];

/** Splits the teachers or batches whose meetings are wanted, so that no one statement reads too many. */
export function chunksFor<Owner>(owners: readonly Owner[], { start, end }: Interval): Owner[][] {
  return chunksOf(owners, Math.ceil(DAYS_PER_STATEMENT / ((end - start) / DAY + 1)));
}

/**
 * The meetings that touch a range and are not cancelled, by teacher or by batch. They come as one list of numbers
 * for each, since the driver takes many times longer over as many rows of timestamps.
 */
export async function readMeetingTimes(
  db: Db,
  owner: 'teacherId' | 'batchId',
  ids: readonly string[],
  range: Interval,
): Promise<Map<string, MeetingTime[]>> {
  const times = sql<MeetingTime[]>`json_agg(array[
    (date_part('epoch', starts_at) * 1000)::int8, (date_part('epoch', ends_at) * 1000)::int8, day - date '1970-01-01'
  ])`;
  const rows = await db
    .selectFrom('meetings')
    .select([sql<string>`${sql.ref(owner)}`.as('id'), times.as('times')])
    .where(isAnyOf(owner, ids))
    .where('status', '<>', 'CANCELLED')
    // Follows from the next condition, but only this one can use an index.
    .where('startsAt', '>', new Date(range.start - MAX_MINUTES * MINUTE).toISOString())
    .where('endsAt', '>', new Date(range.start).toISOString())
    .where('startsAt', '<', new Date(range.end).toISOString())
    .groupBy(owner)
    .execute();
  return new Map(rows.map((row) => [row.id, row.times]));
}
