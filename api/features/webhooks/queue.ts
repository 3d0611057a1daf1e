import { sql, type RawBuilder } from 'kysely';
import type { Transaction } from '../../platform/actions/transaction';
import { wakeDelivery } from '../../platform/delivery/queue';
import { publishWebhooks } from './publish';
import type { EventType } from './shapes';

/** Ids and statuses only. A receiver asks the API for the rest, and so gets no more than its token may see. */
export type EventData = { id: string } & Record<string, string | readonly string[] | null>;

export function bodyOf(type: string, timestamp: string, data: EventData): string {
  return JSON.stringify({ type, timestamp, data });
}

/** Queues each event for each webhook that wants the type. Where none does, `describe` is never called. */
export async function queueEvents(
  tx: Transaction,
  type: EventType,
  describe: () => readonly EventData[] | Promise<readonly EventData[]>,
): Promise<void> {
  // The lock skips a webhook that is being deleted, whose foreign key would otherwise fail the whole action.
  const webhooks = await tx.db
    .selectFrom('webhooks')
    .select('id')
    .where(sql<boolean>`${type} = any(events)`)
    .forKeyShare()
    .execute();
  if (webhooks.length === 0) return;
  const bodies = (await describe()).map((data) => bodyOf(type, tx.now, data));
  if (bodies.length === 0) return;

  await sql`
    insert into webhook_deliveries (webhook_id, type, body, created_at, next_attempt_at)
    select webhook_id, ${type}, body, ${tx.now}::timestamptz, ${tx.now}::timestamptz
    from unnest(${webhooks.map(({ id }) => id)}::uuid[]) as webhook_id,
      json_array_elements_text(${JSON.stringify(bodies)}::text::json) as body
  `.execute(tx.db);
  await wakeDelivery(tx.db, 'webhookDeliveries');
  await publishWebhooks(tx);
}

/** They keep their ids and bodies, and get all their retries again. Being due since they were made keeps their order. */
export async function requeue(tx: Transaction, which: RawBuilder<boolean>): Promise<void> {
  await tx.db
    .updateTable('webhookDeliveries')
    .set({ status: 'QUEUED', attempts: 0, nextAttemptAt: sql`created_at` })
    .where(which)
    .execute();
  await wakeDelivery(tx.db, 'webhookDeliveries');
}
