import { spokenEnglishClock } from '../../languages/spoken-clock';
import { isFamily } from '../apollo/roles';
import { useViewer } from '../apollo/viewer';
import { language, locale } from '../language/current';
import {
  DIRECTION_MARK,
  formatClock,
  formatDay,
  formatNumber,
  weekdayName,
  writingLocale,
} from '../language/formats';
import { t } from '../language/t';
import { ENUM_LABELS } from './enum-labels';

const FIRST_REPORT_YEAR = 2017;
const MINUTE = 60_000;

/** An ISO string from the server, a Date, or milliseconds. */
type Instant = string | number | Date;

/** The examples are the staff's. Where `plain`, they read 31 Jan and, in English, 5 pm. */
export interface Format {
  timeZone: string;
  plain: boolean;
  /** 31-01-2027 17:30 */
  dateTime: (instant: Instant) => string;
  /** 31-01-2027 */
  date: (instant: Instant) => string;
  /** 31-01-2027, from a day that has no zone. */
  day: (isoDay: string) => string;
  /** 17:30, from a time that has no zone. */
  clock: (isoTime: string) => string;
  /** 17:30, or 5:30 pm where the locale has a 12 hour clock. */
  time: (instant: Instant) => string;
  /** 17:30 in every locale, for a form's value or a comparison. */
  isoTime: (instant: Instant) => string;
  /** 31-01-2027 17:30–18:30 */
  range: (start: Instant, end: Instant) => string;
  /** 17:30–18:30 */
  timeRange: (start: Instant, end: Instant) => string;
  /** Sunday, or Sun */
  weekday: (instant: Instant, width?: 'long' | 'short') => string;
  /** 2027-01-31: the day in this zone, as the schema's `Date`. Defaults to today. */
  isoDay: (instant?: Instant) => string;
  /** Today, Tomorrow, Yesterday, or Sun 31-01-2027 */
  dayLabel: (instant: Instant) => string;
  /** Tomorrow, 17:30 */
  when: (instant: Instant) => string;
  /** Tomorrow, 17:30–18:30 */
  whenRange: (start: Instant, end: Instant) => string;
}

export { formatDay };

export function addDays(isoDay: string, days: number): string {
  const date = new Date(isoDay);
  date.setUTCDate(date.getUTCDate() + days);
  return date.toISOString().slice(0, 10);
}

const IN_WORDS = { timeZone: 'UTC', day: 'numeric', month: 'short' } as const;
const DAY_IN_WORDS = new Intl.DateTimeFormat(writingLocale, IN_WORDS);
const DAY_AND_YEAR_IN_WORDS = new Intl.DateTimeFormat(writingLocale, { ...IN_WORDS, year: 'numeric' });

export function formatIn(timeZone: string, plain = false): Format {
  const wallClock = new Intl.DateTimeFormat('en-GB', {
    timeZone,
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
  });

  function read(instant: Instant): { day: string; time: string } {
    const parts = wallClock.formatToParts(new Date(instant));
    const part = (type: string): string => parts.find((one) => one.type === type)?.value ?? '';
    return {
      day: `${part('year')}-${part('month')}-${part('day')}`,
      time: `${part('hour')}:${part('minute')}`,
    };
  }

  const isoDay = (instant: Instant = Date.now()): string => read(instant).day;
  const dayInWords = (shown: string): string =>
    DIRECTION_MARK +
    (shown.startsWith(isoDay().slice(0, 4)) ? DAY_IN_WORDS : DAY_AND_YEAR_IN_WORDS).format(new Date(shown));
  const day = plain ? dayInWords : formatDay;
  const clock = plain && language === 'en' ? spokenEnglishClock : formatClock;
  const date = (instant: Instant): string => day(isoDay(instant));
  const dayAndTime = (day: string, time: string): string => t('{day}, {time}', { day, time });
  const withDate = (instant: Instant, time: string): string =>
    plain ? dayAndTime(date(instant), time) : `${date(instant)} ${time}`;
  const isoTime = (instant: Instant): string => read(instant).time;
  const time = (instant: Instant): string => clock(isoTime(instant));
  const weekday: Format['weekday'] = (instant, width) =>
    weekdayName(new Date(isoDay(instant)).getUTCDay(), width);
  const timeRange = (start: Instant, end: Instant): string => `${time(start)}–${time(end)}`;

  function dayLabel(instant: Instant): string {
    const today = isoDay();
    const near = {
      [today]: t('Today'),
      [addDays(today, 1)]: t('Tomorrow'),
      [addDays(today, -1)]: t('Yesterday'),
    };
    return near[isoDay(instant)] ?? `${weekday(instant, 'short')} ${date(instant)}`;
  }

  return {
    timeZone,
    plain,
    day,
    clock,
    isoDay,
    isoTime,
    date,
    time,
    timeRange,
    dayLabel,
    dateTime: (instant) => withDate(instant, time(instant)),
    when: (instant) => dayAndTime(dayLabel(instant), time(instant)),
    whenRange: (start, end) => dayAndTime(dayLabel(start), timeRange(start, end)),
    range: (start, end) => withDate(start, timeRange(start, end)),
    weekday,
  };
}

// Making an Intl formatter is slow, and each row of a table asks for one.
let latest: Format | undefined;

function sharedFormat(timeZone: string, plain: boolean): Format {
  if (latest?.timeZone !== timeZone || latest.plain !== plain) latest = formatIn(timeZone, plain);
  return latest;
}

/** Formats in the viewer's zone, whatever the browser's is, and plainly for a family. */
export function useFormat(): Format {
  const viewer = useViewer();
  return sharedFormat(viewer.timeZone, isFamily(viewer));
}

/** 45 min, 2 h, 1 h 30 min */
export function formatMinutes(total: number): string {
  const hours = formatNumber(Math.floor(total / 60));
  const minutes = total % 60;
  if (total < 60) return t('{minutes} min', { minutes });
  return minutes === 0 ? t('{hours} h', { hours }) : t('{hours} h {minutes} min', { hours, minutes });
}

/** just now, 5 minutes ago, in 2 hours, 3 days ago */
export function formatRelative(instant: Instant, now = Date.now()): string {
  const minutes = Math.trunc((new Date(instant).getTime() - now) / MINUTE);
  const words = new Intl.RelativeTimeFormat(locale);
  if (minutes === 0) return t('just now');
  if (Math.abs(minutes) < 60) return words.format(minutes, 'minute');
  if (Math.abs(minutes) < 24 * 60) return words.format(Math.round(minutes / 60), 'hour');
  return words.format(Math.round(minutes / (24 * 60)), 'day');
}

/** 1 student, 1,200 students */
export function formatCount(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** SUPER_TEACHER as Super teacher, in the page's language. */
export function formatEnum(value: string): string {
  const labels: Partial<Record<string, string>> = ENUM_LABELS;
  return labels[value] ?? value.charAt(0).toUpperCase() + value.slice(1).toLowerCase().replaceAll('_', ' ');
}

/** America/New_York as America/New York. */
export function formatZone(timeZone: string): string {
  return timeZone.replaceAll('_', ' ');
}

/** For report pickers: this year first. */
export function reportYears(thisYear: number): number[] {
  return Array.from({ length: thisYear - FIRST_REPORT_YEAR + 1 }, (_, index) => thisYear - index);
}

/** 12 kB, 3.4 MB, 5.0 GB */
export function formatSize(bytes: number): string {
  const kilobytes = Math.ceil(bytes / 1024);
  const megabytes = kilobytes / 1024;
  const toTenths = (size: number): string =>
    size.toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  if (kilobytes < 1000) return t('{size} kB', { size: kilobytes });
  if (megabytes < 1000) return t('{size} MB', { size: toTenths(megabytes) });
  return t('{size} GB', { size: toTenths(megabytes / 1024) });
}
