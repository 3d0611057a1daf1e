import { DAY } from '../../../platform/time';
import { WEEKDAYS } from '../../../platform/wall-clock';
import type { Slot } from '../shapes/class';

// These run for every meeting of a series, where Date is many times faster than the Temporal polyfill.

export function weekdayOf(day: string): Slot['weekday'] {
  return WEEKDAYS[daysSinceMonday(day)] ?? 'MONDAY';
}

export function mondayOf(day: string): string {
  return dayAt(Date.parse(day) - daysSinceMonday(day) * DAY);
}

/** The first, the last, and every day between them. */
export function daysBetween(first: string, last: string): string[] {
  const start = Date.parse(first);
  const length = (Date.parse(last) - start) / DAY + 1;
  return Array.from({ length }, (_, index) => dayAt(start + index * DAY));
}

export function laterOf(one: string, other: string): string {
  return one > other ? one : other;
}

export function earlierOf(one: string, other: string): string {
  return one < other ? one : other;
}

function daysSinceMonday(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

export function dayAt(epochMilliseconds: number): string {
  return new Date(epochMilliseconds).toISOString().slice(0, 'YYYY-MM-DD'.length);
}
