import { randomUUID } from 'node:crypto';
import { Webhook as Signer } from 'standardwebhooks';
import { msg } from '../../../languages/server';
import { spendRate } from '../../platform/access/rates';
import type { Services, Write } from '../../platform/actions/transaction';
import { openOutboundClient, type OutboundClient, type OutboundResult } from '../../platform/outbound/client';
import { notFound } from '../../platform/refusals';
import { HOUR, SECOND } from '../../platform/time';
import { publishWebhooks } from './publish';
import { findWebhookRow, readDelivery, readWebhook } from './queries';
import { bodyOf } from './queue';
import type { Attempt, Delivery } from './shapes';
import type { WebhookRow } from './tables';

const TEST_EVENT = 'webhook.test';
const TESTS = { limit: 60, windowMs: HOUR, message: msg('At most 60 tests can be sent in an hour.') };

/** One signed call. Of the reply only its status is kept, as its body may hold anything. */
export async function callWebhook(
  client: OutboundClient,
  { url, secret, oldSecret, oldSecretUntil }: WebhookRow,
  { id, body }: { id: string; body: string },
  now: string,
): Promise<Attempt> {
  const secrets = oldSecret && oldSecretUntil && oldSecretUntil > now ? [secret, oldSecret] : [secret];
  // The receiver compares this with its own clock, so it is the system's time and not the school's.
  const signedAt = new Date();
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'Classwire',
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(signedAt.getTime() / SECOND)),
    'webhook-signature': secrets.map((key) => new Signer(key).sign(id, signedAt, body)).join(' '),
  };

  const start = performance.now();
  const result = await client.post(url, { headers, body });
  return {
    startedAt: now,
    durationMs: Math.round(performance.now() - start),
    responseStatus: result.kind === 'answered' ? result.status : null,
    failure: failureOf(result),
  };
}

function failureOf(result: OutboundResult): string | null {
  if (result.kind !== 'answered') return result.reason;
  const { status } = result;
  if (status >= 200 && status < 300) return null;
  const isRedirect = status >= 300 && status < 400;
  return isRedirect ? `It answered ${status}, and redirects are not followed.` : `It answered ${status}.`;
}

/** Goes past the queue, and so also to a paused webhook. It is tried once, and counts towards no pause. */
export async function sendTest(services: Services, write: Write, webhookId: string): Promise<Delivery> {
  const { db } = services.database;
  const now = services.clock().toISOString();
  const webhook = await findWebhookRow(db, webhookId);
  if (!webhook) throw notFound(msg('webhook'));
  await spendRate(db, now, { key: `test-webhook:${webhookId}`, ...TESTS });

  const message = { id: randomUUID(), body: bodyOf(TEST_EVENT, now, { id: webhookId }) };
  const client = openOutboundClient(services.settings);
  const attempt = await callWebhook(client, webhook, message, now).finally(() => client.close());

  return write(async (tx) => {
    // It may have been deleted during the call.
    await readWebhook(tx, webhookId);
    const status = attempt.failure ? 'FAILED' : 'DELIVERED';
    await tx.db
      .insertInto('webhookDeliveries')
      .values({ ...message, webhookId, type: TEST_EVENT, status, createdAt: now, nextAttemptAt: now })
      .execute();
    await tx.db
      .insertInto('webhookAttempts')
      .values({ ...attempt, deliveryId: message.id })
      .execute();
    await publishWebhooks(tx);
    return readDelivery(tx.db, message.id);
  });
}
