import { msg } from '../../../languages/server';
import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import { idsOfThoseWhoMayAll } from '../accounts';
import { isAbout, settle } from './entries';
import { notify } from './notify';

/** It names only the host, as the rest of an address is often a secret. */
export async function notifyOfStoppedWebhook(
  tx: Transaction,
  { id, url, reason }: Facts['WebhookStopped'],
): Promise<void> {
  const { host } = new URL(url);
  const title = {
    FAILING: msg('The webhook to {host} is paused, as it has failed for a day', { host }),
    GONE: msg('The webhook to {host} is paused, as its receiver wants no more', { host }),
    RESTORED: msg('The webhook to {host} is paused, as the school was restored from a backup', { host }),
  }[reason];
  const adminIds = await idsOfThoseWhoMayAll(tx.db, 'SCHOOL_ADMINISTER');
  const entries = adminIds.map((userId) => ({ userId, subjectIds: [id], title, link: `/webhooks/${id}` }));
  await notify(tx, 'WEBHOOK_PAUSED', entries);
}

export async function settleWebhookPause(tx: Transaction, { id }: Facts['WebhookPauseEnded']): Promise<void> {
  await settle(tx, ['WEBHOOK_PAUSED'], isAbout([id]));
}
