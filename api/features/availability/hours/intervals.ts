import { DAY, MINUTE } from '../../../platform/time';
import { WEEKDAYS, type WallClock } from '../../../platform/wall-clock';
import type { HoursSlot } from './shapes';

const WEEK = 7 * DAY;
const A_MONDAY = Date.UTC(1970, 0, 5);

/** From `start` up to but not including `end`, in milliseconds. */
export interface Interval {
  start: number;
  end: number;
}

export function intervalOf({ startsAt, endsAt }: { startsAt: string; endsAt: string }): Interval {
  return { start: Date.parse(startsAt), end: Date.parse(endsAt) };
}

/**
 * Weekly hours as instants, in order, cut to a range, and joined where they touch. Both ends follow the wall clock, so
 * the night of a clock change is an hour longer or shorter.
 */
export function hoursDuring(slots: readonly HoursSlot[], clock: WallClock, range: Interval): Interval[] {
  const inWeek = slots.map(placeInWeek).sort((one, other) => one.start - other.start);
  // A wall time is less than a day from its instant, and a slot runs at most a day into the next week.
  const firstMonday = A_MONDAY + Math.floor((range.start - 2 * DAY - A_MONDAY) / WEEK) * WEEK;

  const intervals: Interval[] = [];
  for (let monday = firstMonday; monday < range.end + DAY; monday += WEEK) {
    for (const slot of inWeek) {
      const start = Math.max(clock.instantOf(monday + slot.start), range.start);
      const end = Math.min(clock.instantOf(monday + slot.end), range.end);
      if (start < end) intervals.push({ start, end });
    }
  }
  return joinTouching(intervals);
}

/** Whether some hours, as `hoursDuring` gives them, hold the whole of an interval. */
export function isWithin(hours: readonly Interval[], { start, end }: Interval): boolean {
  return hours.some((interval) => interval.start <= start && end <= interval.end);
}

/** Counted from Monday's midnight. */
export function placeInWeek({ weekday, time, minutes }: HoursSlot): Interval {
  const start = WEEKDAYS.indexOf(weekday) * DAY + Date.parse(`1970-01-01T${time}Z`);
  return { start, end: start + minutes * MINUTE };
}

function joinTouching(intervals: Interval[]): Interval[] {
  const joined: Interval[] = [];
  for (const interval of intervals.sort((one, other) => one.start - other.start)) {
    const last = joined.at(-1);
    if (last && interval.start <= last.end) last.end = Math.max(last.end, interval.end);
    else joined.push(interval);
  }
  return joined;
}
