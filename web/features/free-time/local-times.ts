import { Temporal } from 'temporal-polyfill';
import { formatClock } from '../../language/formats';
import { t } from '../../language/t';
import { formatDay } from '../../ui/format';
import { formatWeekday, WEEKDAYS } from '../../ui/timetable/words';
import type { Search, WeeklyStart } from './search';

const DAY = 24 * 60 * 60 * 1000;

/** What another zone's clocks show at a weekly start, from a date until the next in the list. */
export interface LocalTime extends WeeklyStart {
  /** In the zone of the search. */
  from: string;
}

export type LocalTimes = (start: WeeklyStart, timeZone: string) => LocalTime[];

/**
 * Tells a weekly start in other zones, over all the dates of a search. There is more than one answer where the two
 * zones change their clocks on different dates, or only one of them does.
 */
export function localTimesOf(search: Pick<Search, 'from' | 'until' | 'timeZone'>): LocalTimes {
  const offsetAt = offsetReader();
  const known = new Map<string, LocalTime[]>();

  function instantAt(midnight: number, time: string): number {
    const offset = offsetAt(midnight - DAY, search.timeZone);
    const isSteady = offset === offsetAt(midnight + 2 * DAY, search.timeZone);
    if (isSteady) return midnight + Date.parse(`1970-01-01T${time}Z`) - offset;
    return Temporal.PlainDateTime.from(`${dayAt(midnight)}T${time}`).toZonedDateTime(search.timeZone)
      .epochMilliseconds;
  }

  function tell({ weekday, time }: WeeklyStart, timeZone: string): LocalTime[] {
    const [from, until] = [Date.parse(search.from), Date.parse(search.until)];
    const daysAhead = (WEEKDAYS.indexOf(weekday) - daysSinceMonday(from) + 7) % 7;
    const times: LocalTime[] = [];
    let previousShift: number | undefined;
    for (let midnight = from + daysAhead * DAY; midnight <= until; midnight += 7 * DAY) {
      const instant = instantAt(midnight, time);
      const wallClock = instant + offsetAt(instant, timeZone);
      if (wallClock - midnight === previousShift) continue;
      previousShift = wallClock - midnight;
      times.push({
        from: dayAt(midnight),
        weekday: WEEKDAYS[daysSinceMonday(wallClock)] ?? weekday,
        time: new Date(wallClock).toISOString().slice(11, 16),
      });
    }
    return times;
  }

  return (start, timeZone) => {
    const key = `${start.weekday} ${start.time} ${timeZone}`;
    const times = known.get(key) ?? tell(start, timeZone);
    known.set(key, times);
    return times;
  };
}

/** "17:30", "Tue 01:30" where it is another day there, or "17:30/18:30" where a clock change moves it. */
export function briefly(times: readonly LocalTime[], start: WeeklyStart): string {
  return [...new Set(times.map((time) => clockText(time, start)))].join('/');
}

/** "17:30, then 18:30 from 15-03-2027" */
export function inFull(times: readonly LocalTime[], start: WeeklyStart): string {
  return times.reduce((earlier, time) => {
    const clock = clockText(time, start);
    return earlier
      ? t('{earlier}, then {clock} from {date}', { earlier, clock, date: formatDay(time.from) })
      : clock;
  }, '');
}

/** America/New_York as New York. */
export function cityOf(timeZone: string): string {
  return timeZone.slice(timeZone.lastIndexOf('/') + 1).replaceAll('_', ' ');
}

function clockText({ weekday, time }: LocalTime, start: WeeklyStart): string {
  return weekday === start.weekday
    ? formatClock(time)
    : `${formatWeekday(weekday, 'short')} ${formatClock(time)}`;
}

/** A grid needs thousands of offsets and Temporal is slow, so it is asked once a day, but for a day of change. */
function offsetReader(): (instant: number, timeZone: string) => number {
  const known = new Map<string, number>();
  function exactly(instant: number, timeZone: string): number {
    const key = `${instant} ${timeZone}`;
    const offset =
      known.get(key) ??
      Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(timeZone).offsetNanoseconds / 1e6;
    known.set(key, offset);
    return offset;
  }
  return (instant, timeZone) => {
    const midnight = Math.floor(instant / DAY) * DAY;
    const offset = exactly(midnight, timeZone);
    return offset === exactly(midnight + DAY, timeZone) ? offset : exactly(instant, timeZone);
  };
}

function daysSinceMonday(instant: number): number {
  return (new Date(instant).getUTCDay() + 6) % 7;
}

function dayAt(midnight: number): string {
  return new Date(midnight).toISOString().slice(0, 10);
}
