import { sql, type RawBuilder } from 'kysely';
import type { Transaction } from '../actions/transaction';
import { resumeQueue } from '../delivery/pause';
import { wakeDelivery } from '../delivery/queue';
import { DAY, shift } from '../time';
import { PRESENT_ADDRESS } from './addresses';

/** Older news would only confuse. */
const RETRIABLE_MS = 14 * DAY;

/** A failed mail's link is erased. An invitation is worth a new one; other links are asked for again. */
export function isRetriable(now: string): RawBuilder<boolean> {
  return sql<boolean>`(
    mails.status = 'FAILED' and mails.created_at > ${shift(now, -RETRIABLE_MS)} and case
      when link_purpose is null then coalesce(expires_at > ${now}, true)
      else link_purpose = 'invitation'
    end
  )`;
}

/** Removes the failed invitations, and returns whose they were, but for those who have been sent a later one. */
export async function takeFailedInvitations(tx: Transaction): Promise<string[]> {
  const isLatest = sql<boolean>`not exists (
    select from mails as later
    where later.user_id = mails.user_id and later.link_purpose = 'invitation' and later.created_at > mails.created_at
  )`;
  const taken = await tx.db
    .deleteFrom('mails')
    .where(isRetriable(tx.now))
    .where('linkPurpose', '=', 'invitation')
    .returning(['userId', isLatest.as('isLatest')])
    .execute();
  return taken.filter((mail) => mail.isLatest).map((mail) => mail.userId);
}

/** Each goes to its reader's present address, since a wrong one is the usual cause. With none, it is given up. */
export async function requeueFailedMail(tx: Transaction): Promise<void> {
  const failed = tx.db.updateTable('mails').where(isRetriable(tx.now)).where('linkPurpose', 'is', null);
  await failed.set({ expiresAt: tx.now }).where(PRESENT_ADDRESS, 'is', null).execute();
  await failed
    .set({
      status: 'QUEUED',
      address: sql`${PRESENT_ADDRESS}`,
      attempts: 0,
      failure: null,
      nextAttemptAt: tx.now,
    })
    .execute();
  await wakeDelivery(tx.db, 'mails');
}

/** Ends a pause, and cuts short the wait of the mails that were put off. */
export async function resumeMail(tx: Transaction): Promise<void> {
  await resumeQueue(tx.db, 'mails');
  await tx.db
    .updateTable('mails')
    .set({ nextAttemptAt: tx.now })
    .where('status', '=', 'QUEUED')
    .where('failure', 'is not', null)
    .where('nextAttemptAt', '>', tx.now)
    .execute();
  await wakeDelivery(tx.db, 'mails');
}
