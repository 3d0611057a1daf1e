import { sql } from 'kysely';
import { transact, type Services } from '../../platform/actions/transaction';
import type { Item, Outcome, Sender } from '../../platform/delivery/queue';
import type { Job } from '../../platform/jobs/job';
import { openOutboundClient, type OutboundClient } from '../../platform/outbound/client';
import { outboundJob } from '../../platform/outbound/job';
import { HOUR, MINUTE, SECOND } from '../../platform/time';
import { followAttempt } from './health';
import { publishWebhooks } from './publish';
import { findWebhookRow } from './queries';
import { callWebhook } from './send';

type QueuedDelivery = Item<'webhookDeliveries'>;

/** Together a little over a day. */
const RETRY_AFTER_MS = [5 * SECOND, MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 8 * HOUR, 10 * HOUR];
/** While a backlog is worked off, open pages hear of one attempt in this many, and of the last. */
const PUBLISH_EVERY = 50;

let attemptCount = 0;

export const deliverWebhooks: Job = outboundJob('deliver-webhooks', {
  table: 'webhookDeliveries',
  receiverColumn: 'webhookId',
  receivers: sql`select id from webhooks where pause_reason is null`,
  concurrency: 20,
  retryAfterMs: RETRY_AFTER_MS,
  openSender,
  afterAttempt: publishProgress,
});

function openSender(services: Services): Sender<'webhookDeliveries'> {
  const client = openOutboundClient(services.settings);
  const calls: Promise<unknown>[] = [];
  return {
    send(delivery) {
      const call = attempt(services, client, delivery).catch((error: Error): Outcome<'webhookDeliveries'> => {
        services.logger.error(
          { id: delivery.id, error: error.stack },
          'A webhook call could not be made or recorded',
        );
        return { kind: 'deferred', reason: 'It could not be made or recorded.' };
      });
      calls.push(call);
      return call;
    },
    close: () => void Promise.all(calls).then(() => client.close()),
  };
}

/** Every failure is worth another try, since an admin may mend the receiver or its address meanwhile. */
async function attempt(
  services: Services,
  client: OutboundClient,
  delivery: QueuedDelivery,
): Promise<Outcome<'webhookDeliveries'>> {
  const webhook = await findWebhookRow(services.database.db, delivery.webhookId);
  if (!webhook) return { kind: 'refused', reason: 'Its webhook was deleted.' };

  const made = await callWebhook(client, webhook, delivery, services.clock().toISOString());
  const wasLast = delivery.attempts > RETRY_AFTER_MS.length;
  await transact(services, (tx) => followAttempt(tx, webhook, { ...made, deliveryId: delivery.id }, wasLast));
  return made.failure
    ? { kind: 'deferred', reason: made.failure }
    : { kind: 'delivered', status: 'DELIVERED' };
}

async function publishProgress(services: Services, { webhookId }: QueuedDelivery): Promise<void> {
  const nextDue = await services.database.db
    .selectFrom('webhookDeliveries')
    .select('id')
    .where('webhookId', '=', webhookId)
    .where('status', '=', 'QUEUED')
    .where('nextAttemptAt', '<=', services.clock().toISOString())
    .orderBy('nextAttemptAt')
    .limit(1)
    .executeTakeFirst();
  if (!nextDue || ++attemptCount % PUBLISH_EVERY === 0) await transact(services, publishWebhooks);
}
