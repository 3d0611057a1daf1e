import { MINUTE } from '../../platform/time';
import type { Interval } from '../availability';

/** What is left of some intervals, which are in order and apart, once others in any order are taken out. */
export function without(intervals: readonly Interval[], taken: readonly Interval[]): Interval[] {
  const cuts = taken.toSorted((one, other) => one.start - other.start);
  const left: Interval[] = [];
  let next = 0;
  let takenUntil = -Infinity;
  for (const { start, end } of intervals) {
    for (let cut = cuts[next]; cut && cut.start < end; cut = cuts[++next]) {
      const from = Math.max(start, takenUntil);
      if (from < cut.start) left.push({ start: from, end: cut.start });
      takenUntil = Math.max(takenUntil, cut.end);
    }
    if (takenUntil < end) left.push({ start: Math.max(start, takenUntil), end });
  }
  return left;
}

export function totalMinutes(intervals: readonly Interval[]): number {
  return Math.round(intervals.reduce((total, { start, end }) => total + end - start, 0) / MINUTE);
}
