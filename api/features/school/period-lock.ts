import { Temporal } from 'temporal-polyfill';
import type { Transaction } from '../../platform/actions/transaction';
import { conflict } from '../../platform/refusals';
import { showDay } from '../../platform/time';

/**
 * Refuses a change to meetings that start on or before the locked-through day, in the school's zone.
 * The shared row lock makes a period wait to be locked until this change has committed.
 */
export async function assertUnlocked(tx: Transaction, starts: readonly string[]): Promise<void> {
  const { lockedThrough, timeZone } = await tx.db
    .selectFrom('school')
    .select(['lockedThrough', 'timeZone'])
    .forShare()
    .executeTakeFirstOrThrow();
  if (!lockedThrough) return;

  const firstOpen = Temporal.PlainDate.from(lockedThrough).add({ days: 1 }).toZonedDateTime(timeZone);
  if (starts.some((start) => Date.parse(start) < firstOpen.epochMilliseconds)) {
    const day = showDay(lockedThrough);
    throw conflict(`The period through ${day} is locked, so its meetings and summaries cannot change.`);
  }
}
