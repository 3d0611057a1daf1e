import type { Transaction } from '../../platform/actions/transaction';
import { publishRecords } from '../../platform/events/records';
import { idsOfThoseWhoMayAll } from '../accounts';

/** Tells those who manage money, and these payers or teachers, to read it again. The event holds no id and no amount. */
export async function publishMoney(tx: Transaction, personIds: readonly string[] = []): Promise<void> {
  publishRecords(tx, 'MONEY', [], [...(await idsOfThoseWhoMayAll(tx.db, 'MONEY_MANAGE')), ...personIds]);
}
