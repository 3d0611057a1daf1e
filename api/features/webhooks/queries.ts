import { sql, type RawBuilder } from 'kysely';
import { msg } from '../../../languages/server';
import type { Db } from '../../platform/db/database';
import { isAnyOf } from '../../platform/db/expressions';
import { readPage, type Page } from '../../platform/db/paging';
import { groupBy } from '../../platform/group-by';
import { notFound } from '../../platform/refusals';
import type { Delivery, DeliveryQuery, Webhook } from './shapes';
import type { WebhookRow } from './tables';

/** Resending adds attempts without end, so only the latest are shown. */
const ATTEMPTS_SHOWN = 20;

interface Reading {
  db: Db;
  now: string;
}

function countOf(status: Delivery['status']): RawBuilder<number> {
  return sql`(select count(*) from webhook_deliveries where webhook_id = webhooks.id and status = ${sql.lit(status)})`;
}

export function listWebhooks({ db, now }: Reading, id?: string): Promise<Webhook[]> {
  const webhooks = db
    .selectFrom('webhooks')
    .select(['id', 'url', 'description', 'events', 'pauseReason', 'failingSince', 'createdAt'])
    .select([
      sql<string | null>`case when old_secret_until > ${now} then old_secret_until end`.as('oldSecretUntil'),
      countOf('QUEUED').as('waitingCount'),
      countOf('FAILED').as('failedCount'),
    ])
    .orderBy('createdAt')
    .orderBy('id');
  return (id ? webhooks.where('id', '=', id) : webhooks).execute();
}

export async function readWebhook(reading: Reading, id: string): Promise<Webhook> {
  const [webhook] = await listWebhooks(reading, id);
  if (!webhook) throw notFound(msg('webhook'));
  return webhook;
}

/** With its secrets. */
export function findWebhookRow(db: Db, id: string): Promise<WebhookRow | undefined> {
  return db.selectFrom('webhooks').selectAll().where('id', '=', id).executeTakeFirst();
}

const DELIVERY_COLUMNS = [
  'id',
  'type',
  'body',
  'createdAt',
  sql<Delivery['status']>`status`.as('status'),
  sql<string | null>`case
    when status = 'QUEUED' and (select pause_reason is null from webhooks where webhooks.id = webhook_id) then next_attempt_at
  end`.as('nextAttemptAt'),
] as const;

/** The newest first. */
export async function listDeliveries(
  db: Db,
  webhookId: string,
  { status, ...query }: DeliveryQuery,
): Promise<Page<Delivery>> {
  let deliveries = db
    .selectFrom('webhookDeliveries')
    .select(DELIVERY_COLUMNS)
    .where('webhookId', '=', webhookId);
  if (status) deliveries = deliveries.where('status', '=', status);
  const page = await readPage(deliveries, { by: ['createdAt', 'id'], descending: true }, query);
  return { ...page, nodes: await withAttempts(db, page.nodes) };
}

export async function readDelivery(db: Db, id: string): Promise<Delivery> {
  const rows = await db
    .selectFrom('webhookDeliveries')
    .select(DELIVERY_COLUMNS)
    .where('id', '=', id)
    .execute();
  const [delivery] = await withAttempts(db, rows);
  if (!delivery) throw notFound(msg('delivery'));
  return delivery;
}

async function withAttempts(db: Db, deliveries: readonly Omit<Delivery, 'attempts'>[]): Promise<Delivery[]> {
  const ids = deliveries.map(({ id }) => id);
  const attempts = await db
    .selectFrom('webhookAttempts')
    .selectAll()
    .where(isAnyOf('deliveryId', ids))
    .orderBy('startedAt', 'desc')
    .execute();
  const byDelivery = groupBy(attempts, (attempt) => attempt.deliveryId);
  return deliveries.map((delivery) => ({
    ...delivery,
    attempts: byDelivery.get(delivery.id)?.slice(0, ATTEMPTS_SHOWN) ?? [],
  }));
}
