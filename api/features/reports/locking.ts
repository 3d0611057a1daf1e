import { sql } from 'kysely';
import { dayText } from '../../../languages/dates';
import { msg } from '../../../languages/server';
import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import { conflict } from '../../platform/refusals';
import { endOfDay, assertLockable } from '../school';
import { describeMeetings } from './class-log';
import { COUNTS_AS, countOf, minutesOf } from './figures';
import { pastMeetings, type Reader } from './scope';
import type { LockPreview } from './shapes';

const MAX_LISTED = 200;

/** The summaries that a lock through this day would leave unapproved for good, and so unpaid. */
export async function previewLock(reader: Reader, through: string): Promise<LockPreview> {
  const { timeZone, lockedThrough } = reader.actor.school;
  assertLockable(reader.actor.school, through, reader.now);

  const stranded = pastMeetings(reader)
    .where(COUNTS_AS.UNAPPROVED)
    .where('meetings.startsAt', '<', endOfDay(through, timeZone))
    .where(
      sql<boolean>`meetings.starts_at >= ${lockedThrough ? endOfDay(lockedThrough, timeZone) : '-infinity'}`,
    );
  const totals = await stranded
    .select([countOf('UNAPPROVED').as('unapprovedCount'), minutesOf('UNAPPROVED').as('unapprovedMinutes')])
    .executeTakeFirstOrThrow();
  const earliest = await stranded
    .select('meetings.id')
    .orderBy('meetings.startsAt')
    .limit(MAX_LISTED)
    .execute();
  return { ...totals, unapproved: await describeMeetings(reader, earliest) };
}

export async function refuseIfUnconfirmed(
  tx: Transaction,
  { actor, through, unapprovedCount }: Facts['PeriodLocked'],
): Promise<void> {
  const { unapprovedCount: count } = await previewLock({ db: tx.db, now: tx.now, actor }, through);
  if (count > unapprovedCount) {
    throw conflict(
      msg(
        '{count, plural, one {# summary is} other {# summaries are}} not approved through {day}. Review the list, then confirm.',
        { count, day: dayText(through) },
      ),
    );
  }
}
