import type { Transaction } from '../../platform/actions/transaction';
import { idsOfThoseWhoMayAll } from '../accounts';

/** The admins who review chat. None of them may learn of a report about their own message. */
export async function reviewerIds(tx: Transaction, reportedId?: string): Promise<string[]> {
  return (await idsOfThoseWhoMayAll(tx.db, 'CHAT_REVIEW')).filter((id) => id !== reportedId);
}

export async function publishReviewChanged(tx: Transaction, reportedId?: string): Promise<void> {
  tx.emit({
    stream: 'chat',
    type: 'ReviewChanged',
    payload: {},
    audience: await reviewerIds(tx, reportedId),
  });
}
