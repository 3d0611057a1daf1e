import { Temporal } from 'temporal-polyfill';
import { DAY } from './time';

export const WEEKDAYS = [
  'MONDAY',
  'TUESDAY',
  'WEDNESDAY',
  'THURSDAY',
  'FRIDAY',
  'SATURDAY',
  'SUNDAY',
] as const;

const NANOSECONDS_PER_MILLISECOND = 1e6;
/** No zone changes its clocks and changes them back within twice this time. */
const SAMPLE_STEP = 4 * DAY;

/**
 * Converts between instants and what one zone's clocks show, both in milliseconds: a wall time is counted as if it
 * were UTC. Asking Temporal about each of many times would hold the event loop, so away from a clock change it is
 * asked only about every fourth day.
 */
export class WallClock {
  private readonly offsets = new Map<number, number>();
  private readonly instants = new Map<number, number>();

  constructor(private readonly timeZone: string) {}

  /** A time that a clock change skips moves forward by the gap. Of a time that occurs twice, it is the first. */
  instantOf(wallTime: number): number {
    const offset = this.steadyOffset(wallTime);
    if (offset !== undefined) return wallTime - offset;

    const instant =
      this.instants.get(wallTime) ??
      Temporal.Instant.fromEpochMilliseconds(wallTime)
        .toZonedDateTimeISO('UTC')
        .toPlainDateTime()
        .toZonedDateTime(this.timeZone).epochMilliseconds;
    this.instants.set(wallTime, instant);
    return instant;
  }

  wallTimeOf(instant: number): number {
    return instant + (this.steadyOffset(instant) ?? this.offsetAt(instant));
  }

  /** Nothing in the days around a clock change. */
  private steadyOffset(time: number): number | undefined {
    const before = this.offsetAt(Math.floor((time - DAY) / SAMPLE_STEP) * SAMPLE_STEP);
    const after = this.offsetAt(Math.ceil((time + DAY) / SAMPLE_STEP) * SAMPLE_STEP);
    return before === after ? before : undefined;
  }

  private offsetAt(instant: number): number {
    const offset =
      this.offsets.get(instant) ??
      Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(this.timeZone).offsetNanoseconds /
        NANOSECONDS_PER_MILLISECOND;
    this.offsets.set(instant, offset);
    return offset;
  }
}

/** One clock for each zone, to share within a piece of work. */
export function wallClocks(): (timeZone: string) => WallClock {
  const clocks = new Map<string, WallClock>();
  return (timeZone) => {
    const clock = clocks.get(timeZone) ?? new WallClock(timeZone);
    clocks.set(timeZone, clock);
    return clock;
  };
}
