import { sql } from 'kysely';
import type { Db } from '../db/database';
import { MINUTE, shift } from '../time';
import type { QueueTable } from './queue';

/** How long a crashed node keeps the others out. A run that outlasts it is safe, as each item is also claimed. */
const LEASE_MS = MINUTE;

/**
 * Runs `work` unless another node is sending, since a service limits the connections of all nodes together.
 * Returns whether it ran.
 */
export async function withLease(
  db: Db,
  table: QueueTable,
  now: string,
  work: () => Promise<void>,
): Promise<boolean> {
  const leasedUntil = shift(now, LEASE_MS);
  const isFree = sql<boolean>`coalesce(delivery_queues.leased_until <= ${now}, true)`;
  const lease = await db
    .insertInto('deliveryQueues')
    .values({ name: table, leasedUntil })
    .onConflict((existing) => existing.column('name').doUpdateSet({ leasedUntil }).where(isFree))
    .returning('name')
    .executeTakeFirst();
  if (!lease) return false;

  try {
    await work();
    return true;
  } finally {
    await db
      .updateTable('deliveryQueues')
      .set({ leasedUntil: null })
      .where('name', '=', table)
      .where('leasedUntil', '=', leasedUntil)
      .execute();
  }
}
