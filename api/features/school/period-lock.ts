import { sql, type RawBuilder } from 'kysely';
import { dayText } from '../../../languages/dates';
import { msg } from '../../../languages/server';
import type { Actor } from '../../platform/access/permissions';
import { announce, type Transaction } from '../../platform/actions/transaction';
import { conflict, badField } from '../../platform/refusals';
import { addDays, dayOf } from '../../platform/time';
import { endOfDay } from './period';
import type { School } from './shapes';

/**
 * Refuses a change to meetings that start on or before the locked-through day, in the school's zone.
 * The shared row lock makes a period wait to be locked until this change has committed.
 */
export async function assertUnlocked(tx: Transaction, starts: readonly string[]): Promise<void> {
  const assertOpen = await holdPeriodLock(tx);
  assertOpen(starts);
}

export type AssertUnlocked = (starts: readonly string[]) => void;

/** `assertUnlocked` in two steps, for an action that judges many things one by one. */
export async function holdPeriodLock(tx: Transaction): Promise<AssertUnlocked> {
  const { lockedThrough, timeZone } = await tx.db
    .selectFrom('school')
    .select(['lockedThrough', 'timeZone'])
    .forShare()
    .executeTakeFirstOrThrow();
  if (!lockedThrough) return () => {};

  const firstOpen = Date.parse(endOfDay(lockedThrough, timeZone));
  return (starts) => {
    if (!starts.some((start) => Date.parse(start) < firstOpen)) return;
    const day = dayText(lockedThrough);
    throw conflict(
      msg('The period through {day} is locked, so its meetings and summaries cannot change.', { day }),
    );
  };
}

/** Whether the instant in a column lies in the locked period. */
export function isLocked({ lockedThrough, timeZone }: School, column: string): RawBuilder<boolean> {
  return lockedThrough ? sql`(${sql.ref(column)} < ${endOfDay(lockedThrough, timeZone)})` : sql`false`;
}

export async function lockPeriod(
  tx: Transaction,
  actor: Actor,
  { through, unapprovedCount }: { through: string; unapprovedCount?: number | null },
): Promise<School> {
  const school = await lockSchool(tx);
  assertLockable(school, through, tx.now);
  const locked = await setLockedThrough(tx, through);
  await announce(tx, 'PeriodLocked', {
    actor: { ...actor, school },
    through,
    unapprovedCount: unapprovedCount ?? 0,
  });
  return locked;
}

/** Opens every day from `from` on, or all of them. */
export async function unlockPeriod(tx: Transaction, { from }: { from?: string | null }): Promise<School> {
  const { lockedThrough } = await lockSchool(tx);
  if (!lockedThrough) throw conflict(msg('No period is locked.'));
  if (from && from > lockedThrough) {
    throw conflict(msg('The lock ends on {day}.', { day: dayText(lockedThrough) }), 'from');
  }
  const school = await setLockedThrough(tx, from ? addDays(from, -1) : null);
  await announce(tx, 'PeriodUnlocked', { lockedThrough: school.lockedThrough });
  return school;
}

/** A day that is not over has meetings yet to start, which would move the figures by themselves. */
export function assertLockable({ timeZone, lockedThrough }: School, through: string, now: string): void {
  if (through >= dayOf(now, timeZone)) {
    throw badField('through', msg('Only days that are over can be locked.'));
  }
  if (lockedThrough && through <= lockedThrough) {
    throw conflict(
      msg('The period through {day} is already locked.', { day: dayText(lockedThrough) }),
      'through',
    );
  }
}

/** Waits for every change that has passed `assertUnlocked`, and makes later ones wait for this one. */
export function lockSchool(tx: Transaction): Promise<School> {
  return tx.db.selectFrom('school').selectAll().forUpdate().executeTakeFirstOrThrow();
}

function setLockedThrough(tx: Transaction, lockedThrough: string | null): Promise<School> {
  return tx.db.updateTable('school').set({ lockedThrough }).returningAll().executeTakeFirstOrThrow();
}
