import { mapYielding } from '../../platform/map-yielding';
import { DAY, MINUTE } from '../../platform/time';
import { WEEKDAYS, WallClock } from '../../platform/wall-clock';
import type { Interval } from '../availability';
import { dayAt, daysBetween, weekdayOf } from '../classes';
import type { TimeSearch, WeeklyStart } from './shapes';

const STEP = 30 * MINUTE;
const STARTS_PER_DAY = DAY / STEP;

/** Every half hour of a week. A start is known by its place in this list. */
const WEEKLY_STARTS: readonly WeeklyStart[] = WEEKDAYS.flatMap((weekday) =>
  Array.from({ length: STARTS_PER_DAY }, (_, step) => ({
    weekday,
    time: new Date(step * STEP).toISOString().slice(11, 16),
  })),
);

/** One meeting that a class at one of the weekly starts would have. */
export interface Candidate {
  weeklyStart: number;
  start: number;
  /** The day of its start, by which enrolments count. */
  day: string;
}

/** The meetings of a class at every weekly start, as `occurrencesOf` would place them. */
export async function layOutCandidates({
  from,
  until,
  timeZone,
}: Pick<TimeSearch, 'from' | 'until' | 'timeZone'>): Promise<Candidate[]> {
  const clock = new WallClock(timeZone);
  return (await mapYielding(daysBetween(from, until), (day) => candidatesOn(day, clock))).flat();
}

function candidatesOn(day: string, clock: WallClock): Candidate[] {
  const midnight = Date.parse(day);
  const first = clock.instantOf(midnight);
  // The clock is slow for some days around a change, but only the day of the change itself needs every time asked.
  const isEven = clock.wallTimeOf(first) === midnight && clock.wallTimeOf(first + DAY) === midnight + DAY;
  const firstOfDay = WEEKDAYS.indexOf(weekdayOf(day)) * STARTS_PER_DAY;

  return Array.from({ length: STARTS_PER_DAY }, (_, step) => {
    const weeklyStart = firstOfDay + step;
    if (isEven) return { weeklyStart, start: first + step * STEP, day };
    const start = clock.instantOf(midnight + step * STEP);
    return { weeklyStart, start, day: dayAt(clock.wallTimeOf(start)) };
  });
}

/** The classes that a search chooses among: one for each weekly start, made of its candidate meetings. */
export class CandidateClasses {
  private readonly byStart: Candidate[];
  private readonly meetingCounts = WEEKLY_STARTS.map(() => 0);
  private readonly ruledOut = new Set<number>();

  /** `length` is a meeting's, in milliseconds. */
  constructor(
    candidates: readonly Candidate[],
    private readonly length: number,
  ) {
    this.byStart = candidates.toSorted((one, other) => one.start - other.start);
    for (const { weeklyStart } of candidates) increment(this.meetingCounts, weeklyStart);
  }

  /** Rules out, for every teacher, each class that has a meeting in a busy time on a day when that matters. */
  ruleOut(busy: Interval, mattersOn: (day: string) => boolean): void {
    for (const { weeklyStart, day } of this.startingBetween(busy.start - this.length + 1, busy.end - 1)) {
      if (!this.ruledOut.has(weeklyStart) && mattersOn(day)) this.ruledOut.add(weeklyStart);
    }
  }

  /** The starts of the classes whose every meeting lies within one of these intervals, which must not overlap. */
  fitting(free: readonly Interval[]): WeeklyStart[] {
    const fitCounts = WEEKLY_STARTS.map(() => 0);
    for (const { start, end } of free) {
      for (const { weeklyStart } of this.startingBetween(start, end - this.length)) {
        increment(fitCounts, weeklyStart);
      }
    }
    return WEEKLY_STARTS.filter((_, weeklyStart) => {
      const meetings = this.meetingCounts[weeklyStart];
      return meetings !== 0 && fitCounts[weeklyStart] === meetings && !this.ruledOut.has(weeklyStart);
    });
  }

  private startingBetween(earliest: number, latest: number): Candidate[] {
    return this.byStart.slice(this.countBefore(earliest), this.countBefore(latest + 1));
  }

  private countBefore(instant: number): number {
    let [low, high] = [0, this.byStart.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.byStart[middle]?.start ?? Infinity) < instant) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

function increment(counts: number[], index: number): void {
  counts[index] = (counts[index] ?? 0) + 1;
}
