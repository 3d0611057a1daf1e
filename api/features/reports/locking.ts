import { sql } from 'kysely';
import type { Actor } from '../../platform/access/permissions';
import type { Transaction } from '../../platform/actions/transaction';
import { badField, conflict } from '../../platform/refusals';
import { addDays, dayOf, showDay } from '../../platform/time';
import { endOfDay } from '../school/period';
import type { School } from '../school/shapes';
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

/** `unapprovedCount` is the caller's confirmation: how many summaries they know to be left unapproved. */
export async function lockPeriod(
  tx: Transaction,
  actor: Actor,
  { through, unapprovedCount }: { through: string; unapprovedCount?: number | null },
): Promise<School> {
  const school = await holdSchool(tx);
  const stranded = await previewLock({ db: tx.db, now: tx.now, actor: { ...actor, school } }, through);
  const count = stranded.unapprovedCount;
  if (count > (unapprovedCount ?? 0)) {
    const summaries = count === 1 ? '1 summary is' : `${count} summaries are`;
    throw conflict(`${summaries} not approved through ${showDay(through)}. Review the list, then confirm.`);
  }
  return setLockedThrough(tx, through);
}

/** Opens every day from `from` on, or all of them. */
export async function unlockPeriod(tx: Transaction, { from }: { from?: string | null }): Promise<School> {
  const { lockedThrough } = await holdSchool(tx);
  if (!lockedThrough) throw conflict('No period is locked.');
  if (from && from > lockedThrough) throw conflict(`The lock ends on ${showDay(lockedThrough)}.`, 'from');
  return setLockedThrough(tx, from ? addDays(from, -1) : null);
}

/** A day that is not over has meetings yet to start, which would move the figures by themselves. */
function assertLockable({ timeZone, lockedThrough }: School, through: string, now: string): void {
  if (through >= dayOf(now, timeZone)) throw badField('through', 'Only days that are over can be locked.');
  if (lockedThrough && through <= lockedThrough) {
    throw conflict(`The period through ${showDay(lockedThrough)} is already locked.`, 'through');
  }
}

/** Waits for every change that has passed `assertUnlocked`, and makes later ones wait for this one. */
function holdSchool(tx: Transaction): Promise<School> {
  return tx.db.selectFrom('school').selectAll().forUpdate().executeTakeFirstOrThrow();
}

function setLockedThrough(tx: Transaction, lockedThrough: string | null): Promise<School> {
  return tx.db.updateTable('school').set({ lockedThrough }).returningAll().executeTakeFirstOrThrow();
}
