import { Temporal } from 'temporal-polyfill';
import { MINUTE, shift } from '../../../platform/time';
import { WEEKDAYS, type Slot } from '../shapes/class';

export interface Span {
  startsAt: string;
  endsAt: string;
}

export interface Occurrence extends Span {
  /** The day whose slot it fills. */
  slotDay: string;
}

interface Series {
  slots: readonly Slot[];
  timeZone: string;
  from: string;
  until: string;
}

/**
 * A series' meetings, by start. Each keeps its wall-clock time through clock changes. Temporal's default
 * moves a time that a change skips forward by the gap, and takes the first of a time that occurs twice.
 */
export function occurrencesOf({ slots, timeZone, from, until }: Series): Occurrence[] {
  const first = Temporal.PlainDate.from(from);
  const occurrences: Occurrence[] = [];
  for (const { weekday, time, minutes } of slots) {
    const daysAhead = (WEEKDAYS.indexOf(weekday) + 1 - first.dayOfWeek + 7) % 7;
    for (let day = first.add({ days: daysAhead }); day.toString() <= until; day = day.add({ weeks: 1 })) {
      const { epochMilliseconds } = day.toZonedDateTime({ timeZone, plainTime: time });
      occurrences.push({
        ...spanOf(new Date(epochMilliseconds).toISOString(), minutes),
        slotDay: day.toString(),
      });
    }
  }
  return occurrences.sort(byStart);
}

export function spanOf(startsAt: string, minutes: number): Span {
  return { startsAt, endsAt: shift(startsAt, minutes * MINUTE) };
}

export function minutesOf({ startsAt, endsAt }: Span): number {
  return (Date.parse(endsAt) - Date.parse(startsAt)) / MINUTE;
}

export function byStart(one: Span, other: Span): number {
  return Date.parse(one.startsAt) - Date.parse(other.startsAt);
}
