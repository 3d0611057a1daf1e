import { sql, type RawBuilder } from 'kysely';
import { transact, type Services, type Transaction } from '../../platform/actions/transaction';
import { chunksOf } from '../../platform/chunks';
import type { Db } from '../../platform/db/database';
import { DAY, shift } from '../../platform/time';
import type { Condition } from './conditions';
import type { KindName } from './kinds';

const ROWS_PER_TRANSACTION = 100;

/** How far back a job looks for what has fallen due: a day after downtime, and not past an upgrade or a restore. */
export async function sweepStart(db: Db, now: string): Promise<string> {
  await db
    .updateTable('notificationState')
    .set({ watchingSince: now })
    .where('watchingSince', 'is', null)
    .execute();
  const { start } = await db
    .selectFrom('notificationState')
    .select(sql<string>`greatest(watching_since, ${shift(now, -DAY)}::timestamptz)`.as('start'))
    .executeTakeFirstOrThrow();
  return start;
}

/** For a restore: whatever has fallen due since the backup may already have been sent. */
export async function skipNotificationBacklog(db: Db): Promise<void> {
  await db.updateTable('notificationState').set({ watchingSince: null, chatSweptThrough: null }).execute();
}

/** Short transactions, so that nobody's message waits behind a whole school's reminders. */
export async function inShortTransactions<Row>(
  services: Services,
  rows: readonly Row[],
  work: (tx: Transaction, rows: Row[]) => Promise<void>,
): Promise<void> {
  for (const chunk of chunksOf(rows, ROWS_PER_TRANSACTION)) await transact(services, (tx) => work(tx, chunk));
}

/** Leaves out those who already have the entry. It only saves work: the table's key is what prevents a second one. */
export function isNotYetMade(
  kind: KindName,
  userId: RawBuilder<unknown>,
  occasion: RawBuilder<unknown>,
): Condition {
  return sql`not exists (
    select from notifications where user_id = ${userId} and kind = ${kind} and occasion = ${occasion}
  )`;
}
