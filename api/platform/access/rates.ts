import { sql } from 'kysely';
import type { Db } from '../db/database';
import { Refusal } from '../refusals';
import { SECOND, shift } from '../time';

export interface Rate {
  key: string;
  limit: number;
  windowMs: number;
  /** Names the limit to whoever passes it. */
  message: string;
}

// Counted in SQL of our own, not by a limiter library, so that a count can share the caller's transaction and clock.
export async function countUse(
  db: Db,
  now: string,
  { key, windowMs }: Pick<Rate, 'key' | 'windowMs'>,
  amount = 1,
): Promise<{ count: number; resetsAt: string }> {
  const stillOpen = sql`rate_counts.resets_at > ${now}`;
  return db
    .insertInto('rateCounts')
    .values({ key, count: amount, resetsAt: shift(now, windowMs) })
    .onConflict((existing) =>
      existing.column('key').doUpdateSet({
        count: sql`excluded.count + case when ${stillOpen} then rate_counts.count else 0 end`,
        resetsAt: sql`case when ${stillOpen} then rate_counts.resets_at else excluded.resets_at end`,
      }),
    )
    .returning(['count', 'resetsAt'])
    .executeTakeFirstOrThrow();
}

/** Counts one use, on every node alike, and refuses it past the limit. */
export async function spendRate(db: Db, now: string, rate: Rate, amount = 1): Promise<void> {
  const { count, resetsAt } = await countUse(db, now, rate, amount);
  if (count <= rate.limit) return;
  const retryAfterSeconds = Math.ceil((Date.parse(resetsAt) - Date.parse(now)) / SECOND);
  throw new Refusal('RATE_LIMITED', rate.message, { retryAfterSeconds });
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
