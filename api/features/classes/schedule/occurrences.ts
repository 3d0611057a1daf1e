import { MINUTE, shift } from '../../../platform/time';
import { wallClocks } from '../../../platform/wall-clock';
import { dayAt, daysBetween, weekdayOf } from './days';
import { periodOn, type Period } from './periods';

export interface Span {
  startsAt: string;
  endsAt: string;
}

/** A time at which a class's periods say that it meets. */
export interface Occurrence extends Span {
  /** The day whose slot it fills. */
  slotDay: string;
  /** The day of its start. It is the slot's, unless a clock change pushed it past midnight. */
  day: string;
}

/** The occurrences on some days, by start. Each keeps its wall-clock time through clock changes. */
export function occurrencesOf(periods: readonly Period[], from: string, until: string): Occurrence[] {
  const clockIn = wallClocks();
  const occurrences = daysBetween(from, until).flatMap((slotDay) => {
    const { slots, timeZone } = periodOn(periods, slotDay);
    const clock = clockIn(timeZone);
    const weekday = weekdayOf(slotDay);
    return slots
      .filter((slot) => slot.weekday === weekday)
      .map(({ time, minutes }): Occurrence => {
        const start = clock.instantOf(Date.parse(`${slotDay}T${time}Z`));
        const day = dayAt(clock.wallTimeOf(start));
        return { ...spanOf(new Date(start).toISOString(), minutes), slotDay, day };
      });
  });
  return occurrences.sort(byStart);
}

export function spanOf(startsAt: string, minutes: number): Span {
  return { startsAt, endsAt: shift(startsAt, minutes * MINUTE) };
}

export function minutesOf({ startsAt, endsAt }: Span): number {
  return (Date.parse(endsAt) - Date.parse(startsAt)) / MINUTE;
}

export function byStart(one: Span, other: Span): number {
  if (one.startsAt === other.startsAt) return 0;
  return one.startsAt < other.startsAt ? -1 : 1;
}
