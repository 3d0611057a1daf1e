// How the page's locale writes numbers, lists, days and times that have no zone.

import { LANGUAGES, localeOf } from '../../languages/list';
import { language, locale } from './current';

const A_MONDAY = Date.UTC(2024, 0, 1);
const DAY_MS = 86_400_000;

const isEnglish = language === 'en';

/** English is written the British way: day before month, and no comma before "and". */
export const writingLocale = isEnglish ? 'en-GB' : locale;

function inUtc(tag: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat(tag, { timeZone: 'UTC', ...options });
}

// Without the region: a few put the month first, and a typed date never does.
const DAY = inUtc(localeOf(language), { day: '2-digit', month: '2-digit', year: 'numeric' });
const DAY_OF_YEAR = inUtc(localeOf(language), { day: '2-digit', month: '2-digit' });
const { hour12 } = inUtc(writingLocale, { hour: 'numeric' }).resolvedOptions();
const CLOCK = inUtc(writingLocale, { hour: hour12 ? 'numeric' : '2-digit', minute: '2-digit' });
const WEEKDAY = {
  long: inUtc(locale, { weekday: 'long' }),
  short: inUtc(locale, { weekday: 'short' }),
  narrow: inUtc(locale, { weekday: 'narrow' }),
};
const MONTH = { long: inUtc(locale, { month: 'long' }), short: inUtc(locale, { month: 'short' }) };
const NUMBER = new Intl.NumberFormat(locale, { maximumFractionDigits: 2 });
const PERCENT = new Intl.NumberFormat(locale, { style: 'percent' });

/** Right to left, a date or a time starts with a mark. Without it, its first number would join a Latin name before it. */
export const DIRECTION_MARK = LANGUAGES[language].direction === 'rtl' ? '\u200F' : '';

/** Firefox knows no region's week. */
const region: Intl.Locale & { getWeekInfo?: () => { firstDay: number } } = new Intl.Locale(writingLocale);

/** From 1 for Monday to 7 for Sunday. */
export const FIRST_DAY_OF_WEEK = region.getWeekInfo?.().firstDay ?? LANGUAGES[language].firstDay;

/** 2027-01-31 as 31-01-2027, or in German as 31.01.2027. */
export function formatDay(isoDay: string): string {
  const date = new Date(isoDay);
  if (isEnglish || Number.isNaN(date.getTime())) return isoDay.split('-').reverse().join('-');
  return DIRECTION_MARK + DAY.format(date);
}

/** 2027-01-31 as 31-01. */
export function formatDayOfYear(isoDay: string): string {
  return isEnglish ? formatDay(isoDay).slice(0, 5) : DIRECTION_MARK + DAY_OF_YEAR.format(new Date(isoDay));
}

/** 17:30 on the locale's 12 or 24 hour clock. */
export function formatClock(time: string): string {
  if (!hour12 || !time) return time;
  const [hour, minute] = time.split(':').map(Number);
  return DIRECTION_MARK + CLOCK.format(Date.UTC(2024, 0, 1, hour, minute));
}

/** From 1 for Monday. Both 0 and 7 are Sunday. */
export function weekdayName(weekday: number, width: keyof typeof WEEKDAY = 'long'): string {
  return WEEKDAY[width].format(A_MONDAY + (weekday - 1) * DAY_MS);
}

/** From 0 for January. */
export function monthName(month: number, width: 'long' | 'short' = 'long'): string {
  return MONTH[width].format(Date.UTC(2024, month));
}

/** 1,200 or 1.25 */
export function formatNumber(value: number): string {
  return NUMBER.format(value);
}

/** 0.25 as 25% */
export function formatPercent(share: number): string {
  return PERCENT.format(share);
}

/** Ali, Maya and Sara */
export function formatList(items: readonly string[]): string {
  return new Intl.ListFormat(writingLocale).format(items);
}
