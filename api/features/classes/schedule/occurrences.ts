import { Temporal } from 'temporal-polyfill';
import { DAY, MINUTE, shift } from '../../../platform/time';
import { daysBetween, weekdayOf } from './days';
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

/**
 * The occurrences on some days, by start. Each keeps its wall-clock time through clock changes. Temporal's default
 * moves a time that a change skips forward by the gap, and takes the first of a time that occurs twice.
 */
export function occurrencesOf(periods: readonly Period[], from: string, until: string): Occurrence[] {
  const steadyOffset = steadyOffsets();
  const occurrences = daysBetween(from, until).flatMap((slotDay) => {
    const { slots, timeZone } = periodOn(periods, slotDay);
    const weekday = weekdayOf(slotDay);
    return slots
      .filter((slot) => slot.weekday === weekday)
      .map(({ time, minutes }): Occurrence => {
        const offset = steadyOffset(slotDay, timeZone);
        if (offset !== undefined) {
          return { ...spanOf(shift(`${slotDay}T${time}Z`, -offset), minutes), slotDay, day: slotDay };
        }
        const local = Temporal.PlainDate.from(slotDay).toZonedDateTime({ timeZone, plainTime: time });
        const startsAt = new Date(local.epochMilliseconds).toISOString();
        return { ...spanOf(startsAt, minutes), slotDay, day: local.toPlainDate().toString() };
      });
  });
  return occurrences.sort(byStart);
}

/**
 * Answers a zone's offset in milliseconds on a day, or nothing in the days around a clock change. Asking Temporal
 * for each of a long class's meetings would hold the event loop, so it is asked only about every fourth day.
 */
function steadyOffsets(): (day: string, timeZone: string) => number | undefined {
  const step = 4 * DAY;
  const known = new Map<string, number>();
  function offsetAt(instant: number, timeZone: string): number {
    const key = `${instant} ${timeZone}`;
    const offset =
      known.get(key) ??
      Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(timeZone).offsetNanoseconds / 1e6;
    known.set(key, offset);
    return offset;
  }
  return (day, timeZone) => {
    const midnight = Date.parse(day);
    const before = offsetAt(Math.floor((midnight - DAY) / step) * step, timeZone);
    const after = offsetAt(Math.ceil((midnight + 2 * DAY) / step) * step, timeZone);
    return before === after ? before : undefined;
  };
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
