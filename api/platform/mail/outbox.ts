import { sql } from 'kysely';
import { z } from 'zod';
import type { Transaction } from '../actions/transaction';
import type { Db } from '../db/database';
import { readPause } from '../delivery/pause';
import { wakeDelivery } from '../delivery/queue';
import { isRetriable } from './retry';

export const outboxShape = z
  .object({
    smtpConfigured: z.boolean(),
    queued: z.int(),
    failed: z.int(),
    retriable: z.int(),
    held: z.int(),
    lastFailure: z.string().nullable(),
    pause: z.object({ since: z.string(), reason: z.string() }).nullable(),
  })
  .meta({ id: 'Outbox' });
export type Outbox = z.infer<typeof outboxShape>;

export async function readOutbox({
  db,
  now,
  settings,
}: Pick<Transaction, 'db' | 'now' | 'settings'>): Promise<Outbox> {
  const unsent = db.selectFrom('mails').where('status', 'in', ['QUEUED', 'FAILED', 'HELD']);
  const counts = await unsent
    .select([
      sql<number>`count(*) filter (where status = 'QUEUED')`.as('queued'),
      sql<number>`count(*) filter (where status = 'FAILED')`.as('failed'),
      sql<number>`count(*) filter (where ${isRetriable(now)})`.as('retriable'),
      sql<number>`count(*) filter (where status = 'HELD')`.as('held'),
    ])
    .executeTakeFirstOrThrow();
  const latest = await unsent
    .select('failure')
    .where('failure', 'is not', null)
    .orderBy('nextAttemptAt', 'desc')
    .limit(1)
    .executeTakeFirst();
  return {
    ...counts,
    smtpConfigured: settings.smtpUrl !== undefined,
    lastFailure: latest?.failure ?? null,
    pause: (await readPause(db, 'mails')) ?? null,
  };
}

/** A restore holds the mail that was unsent at the backup, since it may have gone out afterwards. */
export async function settleHeldMail(tx: Transaction, { send }: { send: boolean }): Promise<Outbox> {
  if (send) {
    await tx.db
      .updateTable('mails')
      .set({ status: 'QUEUED', attempts: 0, nextAttemptAt: tx.now })
      .where('status', '=', 'HELD')
      .execute();
    await wakeDelivery(tx.db, 'mails');
  } else {
    await tx.db.deleteFrom('mails').where('status', '=', 'HELD').execute();
  }
  return readOutbox(tx);
}

export async function holdUnsentMail(db: Db): Promise<void> {
  await db.updateTable('mails').set({ status: 'HELD' }).where('status', '=', 'QUEUED').execute();
}
