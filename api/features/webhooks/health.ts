import { sql } from 'kysely';
import type { Facts } from '../../platform/actions/facts';
import { announce, transact, type Transaction } from '../../platform/actions/transaction';
import type { Db } from '../../platform/db/database';
import type { Job } from '../../platform/jobs/job';
import { DAY, MINUTE, shift } from '../../platform/time';
import { publishWebhooks } from './publish';
import type { Attempt } from './shapes';
import type { WebhookRow } from './tables';

const KEPT_MS = 30 * DAY;
/** By the standard, the answer of a receiver that wants no more. */
const GONE = 410;

/** Records an attempt, and pauses a webhook that has taken nothing in all the time that a delivery was retried. */
export async function followAttempt(
  tx: Transaction,
  called: WebhookRow,
  attempt: Attempt & { deliveryId: string },
  wasLast: boolean,
): Promise<void> {
  const webhook = await tx.db
    .selectFrom('webhooks')
    .select(['id', 'url', 'pauseReason', 'failingSince'])
    .where('id', '=', called.id)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!webhook) return;
  await tx.db.insertInto('webhookAttempts').values(attempt).execute();
  const { id, url } = webhook;
  if (url !== called.url) return;

  const failingSince = attempt.failure ? (webhook.failingSince ?? attempt.startedAt) : null;
  if (failingSince !== webhook.failingSince) {
    await tx.db.updateTable('webhooks').set({ failingSince }).where('id', '=', id).execute();
  }
  if (!failingSince || webhook.pauseReason) return;
  if (attempt.responseStatus === GONE) await stop(tx, { id, url, reason: 'GONE' });
  else if (wasLast && failingSince <= shift(tx.now, -DAY)) await stop(tx, { id, url, reason: 'FAILING' });
}

async function stop(tx: Transaction, fact: Facts['WebhookStopped']): Promise<void> {
  await tx.db
    .updateTable('webhooks')
    .set({ pauseReason: fact.reason, pausedAt: tx.now })
    .where('id', '=', fact.id)
    .execute();
  await publishWebhooks(tx);
  await announce(tx, 'WebhookStopped', fact);
}

/** A restored copy may be a rehearsal, and what it has queued may have left since the backup. */
export async function pauseRestoredWebhooks(db: Db): Promise<void> {
  await db
    .updateTable('webhooks')
    .set({ pauseReason: 'RESTORED' })
    .where('pauseReason', 'is', null)
    .execute();
}

/** A restore runs with no api, so it cannot tell anybody itself. */
export const announceRestoredWebhooks: Job = {
  name: 'announce-restored-webhooks',
  everyMs: MINUTE,
  run: (services) =>
    transact(services, async (tx) => {
      const restored = await tx.db
        .selectFrom('webhooks')
        .select(['id', 'url'])
        .where('pauseReason', '=', 'RESTORED')
        .where('pausedAt', 'is', null)
        .forNoKeyUpdate()
        .execute();
      for (const webhook of restored) await stop(tx, { ...webhook, reason: 'RESTORED' });
    }),
};

/** Those that still wait go too, which bounds the queue of a webhook that stays paused. */
export async function forgetOldDeliveries(db: Db, now: string): Promise<void> {
  await db
    .deleteFrom('webhookDeliveries')
    .where(sql<boolean>`webhook_id = any(array(select id from webhooks))`)
    .where('createdAt', '<', shift(now, -KEPT_MS))
    .execute();
}
