import { Temporal } from 'temporal-polyfill';
import { FIRST_DAY_OF_WEEK, writingLocale } from '../../../language/formats';
import { t } from '../../../language/t';
import { addDays, type Format } from '../../../ui/format';
import { instantOf } from '../local-time';

export const VIEWS = ['day', 'week', 'month', 'list'] as const;
export type View = (typeof VIEWS)[number];

export const MONTH_PADDING_DAYS = 7;

export interface Days {
  first: string;
  last: string;
}

export function daysShown(view: View, day: string): Days {
  const date = Temporal.PlainDate.from(day);
  if (view === 'day') return { first: day, last: day };
  if (view === 'month') {
    return { first: date.with({ day: 1 }).toString(), last: date.with({ day: date.daysInMonth }).toString() };
  }
  // The list starts on its day, so that a phone opens on today's classes.
  const first = view === 'week' ? addDays(day, -((date.dayOfWeek - FIRST_DAY_OF_WEEK + 7) % 7)) : day;
  return { first, last: addDays(first, 6) };
}

/** The whole UTC days that cover some local days, from 00:00:00 to 23:59:59. */
export function rangeToFetch(
  { first, last }: Days,
  timeZone: string,
  padding = 0,
): { from: string; to: string } {
  const start = instantOf(addDays(first, -padding), '00:00', timeZone);
  const end = instantOf(addDays(last, padding + 1), '00:00', timeZone);
  const lastInstant = new Date(Date.parse(end) - 1).toISOString();
  return { from: `${start.slice(0, 10)}T00:00:00.000Z`, to: `${lastInstant.slice(0, 10)}T23:59:59.000Z` };
}

export function stepped(view: View, day: string, steps: number): string {
  if (view === 'month') return Temporal.PlainDate.from(day).add({ months: steps }).toString();
  return addDays(day, view === 'day' ? steps : 7 * steps);
}

export function titleOf(view: View, day: string, format: Format): string {
  const words = (options: Intl.DateTimeFormatOptions): string =>
    new Date(day).toLocaleString(writingLocale, { timeZone: 'UTC', ...options });
  if (view === 'day') return `${words({ weekday: 'long' })} ${format.day(day)}`;
  if (view === 'month') return words({ month: 'long', year: 'numeric' });
  const { first, last } = daysShown(view, day);
  const days = t('{first} to {last}', { first: format.day(first), last: format.day(last) });
  // Weeks are numbered from their Monday, so one that starts on another day has no number.
  if (view !== 'week' || FIRST_DAY_OF_WEEK !== 1 || format.plain) return days;
  return t('{days} (week\u00a0{week})', { days, week: Temporal.PlainDate.from(day).weekOfYear });
}
