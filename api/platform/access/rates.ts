import { sql } from 'kysely';
import type { Text } from '../../../languages/server';
import type { Db } from '../db/database';
import { Refusal } from '../refusals';
import { SECOND, shift } from '../time';

export interface Rate {
  key: string;
  limit: number;
  windowMs: number;
  /** Names the limit to whoever passes it. */
  message: Text;
}

export interface Count {
  count: number;
  resetsAt: string;
}

/** Adds an amount to each key. Counted in SQL of our own, so that a count can share the caller's transaction and clock. */
export async function countUses(
  db: Db,
  now: string,
  windowMs: number,
  amounts: ReadonlyMap<string, number>,
): Promise<Map<string, Count>> {
  const stillOpen = sql`rate_counts.resets_at > ${now}`;
  const { rows } = await sql<Count & { key: string }>`
    insert into rate_counts (key, count, resets_at)
    select key, amount, ${shift(now, windowMs)}::timestamptz
    from unnest(${[...amounts.keys()]}::text[], ${[...amounts.values()]}::bigint[]) as given (key, amount)
    order by key
    on conflict (key) do update set
      count = excluded.count + case when ${stillOpen} then rate_counts.count else 0 end,
      resets_at = case when ${stillOpen} then rate_counts.resets_at else excluded.resets_at end
    returning key, count, resets_at
  `.execute(db);
  return new Map(rows.map(({ key, ...count }) => [key, count]));
}

export async function countUse(
  db: Db,
  now: string,
  { key, windowMs }: Pick<Rate, 'key' | 'windowMs'>,
  amount = 1,
): Promise<Count> {
  const counts = await countUses(db, now, windowMs, new Map([[key, amount]]));
  return counts.get(key) as Count;
}

export function assertWithinRate(now: string, rate: Rate, { count, resetsAt }: Count): void {
  if (count <= rate.limit) return;
  const retryAfterSeconds = Math.ceil((Date.parse(resetsAt) - Date.parse(now)) / SECOND);
  throw new Refusal('RATE_LIMITED', rate.message, { retryAfterSeconds });
}

/** Counts one use, on every node alike, and refuses it past the limit. */
export async function spendRate(db: Db, now: string, rate: Rate, amount = 1): Promise<void> {
  assertWithinRate(now, rate, await countUse(db, now, rate, amount));
}

/** Refuses once the limit has been reached, and counts nothing. It waits for any count in progress. */
export function assertRateLeft(db: Db, now: string, rate: Rate): Promise<void> {
  return spendRate(db, now, { ...rate, limit: rate.limit - 1 }, 0);
}

export async function refundRate(db: Db, { key }: Rate): Promise<void> {
  await db
    .updateTable('rateCounts')
    .set({ count: sql`greatest(count - 1, 0)` })
    .where('key', '=', key)
    .execute();
}

export async function forgetExpiredRates(db: Db, now: string): Promise<void> {
  await db.deleteFrom('rateCounts').where('resetsAt', '<=', now).execute();
}
