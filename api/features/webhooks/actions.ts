import { randomBytes } from 'node:crypto';
import { sql, type Updateable } from 'kysely';
import { msg } from '../../../languages/server';
import { announce, type Transaction } from '../../platform/actions/transaction';
import type { Tables } from '../../platform/db/tables';
import { findUrlProblem } from '../../platform/outbound/addresses';
import { badField, conflict, notFound } from '../../platform/refusals';
import { DAY, shift } from '../../platform/time';
import { publishWebhooks } from './publish';
import { readDelivery, readWebhook } from './queries';
import { requeue } from './queue';
import type { Delivery, NewWebhook, Webhook, WebhookEdit, WebhookWithSecret } from './shapes';

const MAX_WEBHOOKS = 20;
const OLD_SECRET_MS = DAY;

/** In the form that every Standard Webhooks library reads. */
function newSigningSecret(): string {
  return `whsec_${randomBytes(32).toString('base64')}`;
}

function checkedUrl(tx: Transaction, url: string): string {
  const problem = findUrlProblem(url, tx.settings);
  if (problem) throw badField('url', problem);
  return new URL(url).href;
}

export async function createWebhook(tx: Transaction, input: NewWebhook): Promise<WebhookWithSecret> {
  const url = checkedUrl(tx, input.url);
  // Makes two admins take turns at the count. Actions that queue deliveries do not wait for it.
  await sql`lock table webhooks in share row exclusive mode`.execute(tx.db);
  const existing = await tx.db.selectFrom('webhooks').select('id').execute();
  if (existing.length >= MAX_WEBHOOKS) {
    throw conflict(
      msg('A school may have at most {limit} webhooks. Delete one first.', { limit: MAX_WEBHOOKS }),
    );
  }

  const secret = newSigningSecret();
  const { id } = await tx.db
    .insertInto('webhooks')
    .values({ ...input, url, secret, createdAt: tx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await publishWebhooks(tx);
  return { ...(await readWebhook(tx, id)), secret };
}

/** Waiting deliveries go to the new address, so that mending a wrong one loses nothing. */
export async function updateWebhook(tx: Transaction, id: string, edit: WebhookEdit): Promise<Webhook> {
  const before = await readWebhook(tx, id);
  const url = edit.url ? checkedUrl(tx, edit.url) : before.url;
  return save(tx, id, {
    url,
    events: edit.events ?? undefined,
    description: edit.description,
    ...(url !== before.url && { failingSince: null }),
  });
}

export async function deleteWebhook(tx: Transaction, id: string): Promise<{ id: string }> {
  await tx.db
    .deleteFrom('webhooks')
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound(msg('webhook')));
  await publishWebhooks(tx);
  await announce(tx, 'WebhookPauseEnded', { id });
  return { id };
}

export async function rotateSecret(tx: Transaction, id: string): Promise<WebhookWithSecret> {
  const secret = newSigningSecret();
  await tx.db
    .updateTable('webhooks')
    .set({ secret, oldSecret: sql`secret`, oldSecretUntil: shift(tx.now, OLD_SECRET_MS) })
    .where('id', '=', id)
    .execute();
  await publishWebhooks(tx);
  return { ...(await readWebhook(tx, id)), secret };
}

export async function pauseWebhook(tx: Transaction, id: string): Promise<Webhook> {
  const webhook = await readWebhook(tx, id);
  return webhook.pauseReason ? webhook : save(tx, id, { pauseReason: 'BY_ADMIN', pausedAt: tx.now });
}

export async function resumeWebhook(
  tx: Transaction,
  id: string,
  { discardWaiting }: { discardWaiting: boolean },
): Promise<Webhook> {
  if (!(await readWebhook(tx, id)).pauseReason) throw conflict(msg('This webhook is not paused.'));
  await save(tx, id, { pauseReason: null, pausedAt: null, failingSince: null });

  const isWaiting = sql<boolean>`webhook_id = ${id} and status = 'QUEUED'`;
  if (discardWaiting) {
    await tx.db.updateTable('webhookDeliveries').set({ status: 'DISCARDED' }).where(isWaiting).execute();
  } else {
    await requeue(tx, isWaiting);
  }
  await announce(tx, 'WebhookPauseEnded', { id });
  return readWebhook(tx, id);
}

export async function resendDelivery(tx: Transaction, id: string): Promise<Delivery> {
  await requeue(tx, sql`id = ${id}`);
  await publishWebhooks(tx);
  return readDelivery(tx.db, id);
}

export async function resendFailed(tx: Transaction, webhookId: string): Promise<Webhook> {
  await requeue(tx, sql`webhook_id = ${webhookId} and status = 'FAILED'`);
  await publishWebhooks(tx);
  return readWebhook(tx, webhookId);
}

async function save(tx: Transaction, id: string, change: Updateable<Tables['webhooks']>): Promise<Webhook> {
  await tx.db.updateTable('webhooks').set(change).where('id', '=', id).execute();
  await publishWebhooks(tx);
  return readWebhook(tx, id);
}
