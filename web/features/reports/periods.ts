import type { PeriodInput } from '../../apollo/schema.generated';
import { formatDayOfYear, monthName } from '../../language/formats';
import { t } from '../../language/t';
import { addDays, formatDay } from '../../ui/format';

const WEEK = 7 * 24 * 60 * 60 * 1000;

export const MONTH_NAMES = Array.from({ length: 12 }, (_, month) => monthName(month));

function mondayBefore(day: string): string {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

/** Week 1 is the one that holds 4 January. */
function mondayOf(year: number, week: number): string {
  return addDays(mondayBefore(`${year}-01-04`), (week - 1) * 7);
}

/** The ISO week, which belongs to the year of its Thursday. */
export function weekOf(day: string): { year: number; week: number } {
  const monday = mondayBefore(day);
  const year = Number(addDays(monday, 3).slice(0, 4));
  return { year, week: (Date.parse(monday) - Date.parse(mondayOf(year, 1))) / WEEK + 1 };
}

export function monthOf(day: string): { year: number; month: number } {
  return { year: Number(day.slice(0, 4)), month: Number(day.slice(5, 7)) };
}

export function lastDayOfMonthBefore(day: string): string {
  return addDays(`${day.slice(0, 7)}-01`, -1);
}

/** "Week 1: 04-01 to 10-01", for each of the year's 52 or 53. */
export function weekLabels(year: number): string[] {
  return Array.from({ length: weekOf(`${year}-12-28`).week }, (_, index) => {
    const monday = mondayOf(year, index + 1);
    return t('Week {number}: {monday} to {sunday}', {
      number: index + 1,
      monday: formatDayOfYear(monday),
      sunday: formatDayOfYear(addDays(monday, 6)),
    });
  });
}

export function describePeriod({ year, month, week, from, until }: PeriodInput, day = formatDay): string {
  if (from && until) return t('{first} to {last}', { first: day(from), last: day(until) });
  if (week != null) return t('Week {week} of {year}', { week, year });
  // Anyone can type a month 13 into the address.
  const name = MONTH_NAMES[(month ?? 0) - 1];
  return name ? t('{month} {year}', { month: name, year }) : t('Month {month} of {year}', { month, year });
}
