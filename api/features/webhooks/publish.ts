import type { Transaction } from '../../platform/actions/transaction';
import { publishRecords } from '../../platform/events/records';
import { idsOfThoseWhoMayAll } from '../accounts';

export async function publishWebhooks(tx: Transaction): Promise<void> {
  publishRecords(tx, 'WEBHOOK', [], await idsOfThoseWhoMayAll(tx.db, 'SCHOOL_ADMINISTER'));
}
