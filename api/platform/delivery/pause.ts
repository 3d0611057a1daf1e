import type { NotNull } from 'kysely';
import type { Db } from '../db/database';
import { MINUTE, shift } from '../time';
import type { QueueTable } from './queue';

/** The wait between probes is as long as the pause has lasted, within these bounds. */
const PROBE_WAIT_MS = { shortest: MINUTE, longest: 5 * MINUTE };

interface Pause {
  since: string;
  reason: string;
  probeAt: string;
}

export function readPause(db: Db, table: QueueTable): Promise<Pause | undefined> {
  return db
    .selectFrom('deliveryQueues')
    .select(['pausedAt as since', 'pauseReason as reason', 'probeAt'])
    .where('name', '=', table)
    .where('pausedAt', 'is not', null)
    .$narrowType<{ since: NotNull; reason: NotNull; probeAt: NotNull }>()
    .executeTakeFirst();
}

/** Starts a pause, or prolongs the present one. */
export async function pauseQueue(db: Db, table: QueueTable, now: string, reason: string): Promise<void> {
  const pausedAt = (await readPause(db, table))?.since ?? now;
  const pausedMs = Date.parse(now) - Date.parse(pausedAt);
  const waitMs = Math.min(Math.max(pausedMs, PROBE_WAIT_MS.shortest), PROBE_WAIT_MS.longest);
  await db
    .updateTable('deliveryQueues')
    .set({ pausedAt, pauseReason: reason, probeAt: shift(now, waitMs) })
    .where('name', '=', table)
    .execute();
}

export async function resumeQueue(db: Db, table: QueueTable): Promise<void> {
  await db
    .updateTable('deliveryQueues')
    .set({ pausedAt: null, pauseReason: null, probeAt: null })
    .where('name', '=', table)
    .execute();
}
