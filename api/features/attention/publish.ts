import type { Transaction } from '../../platform/actions/transaction';
import { publishRecords } from '../../platform/events/records';
import { idsOfThoseWhoMay } from '../accounts';

/** For changes to people, batches and classes, of which the calendar and summary streams say nothing. */
export async function refreshAttention(tx: Transaction): Promise<void> {
  publishRecords(tx, 'ATTENTION', [], await idsOfThoseWhoMay(tx.db, 'TIMETABLE_MANAGE'));
}
