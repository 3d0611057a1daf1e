import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import { msg, type Message } from '../../../languages/server';
import { problem } from '../../platform/problems';
import { badField, badInput } from '../../platform/refusals';
import { dateShape } from '../../platform/shapes';

function wholeNumber(least: number, most: number, message: Message): z.ZodType<number> {
  const wrong = problem(message);
  return z.coerce.number(wrong).int(wrong).min(least, wrong).max(most, wrong);
}

/** The ways to name a period in a query string: two dates, a year and a month, or an ISO year and week. */
export const periodQueryShape = z.object({
  from: dateShape.optional(),
  until: dateShape.optional(),
  year: wholeNumber(1970, 2199, msg('Year must be between 1970 and 2199.')).optional(),
  month: wholeNumber(1, 12, msg('Month number must be between 1 and 12.')).optional(),
  week: wholeNumber(1, 53, msg('Week number must be between 1 and 53.')).optional(),
});
export type PeriodQuery = z.infer<typeof periodQueryShape>;

/** From the first instant of its first day, up to but not including the first instant after its last. */
export interface Period {
  start: string;
  end: string;
}

export function resolvePeriod(query: PeriodQuery, timeZone: string): Period {
  const [first, last] = daysOf(query);
  return { start: startOfDay(first, timeZone), end: endOfDay(last.toString(), timeZone) };
}

/** The first instant after a day. */
export function endOfDay(day: string, timeZone: string): string {
  return startOfDay(Temporal.PlainDate.from(day).add({ days: 1 }), timeZone);
}

function startOfDay(day: Temporal.PlainDate, timeZone: string): string {
  return new Date(day.toZonedDateTime(timeZone).epochMilliseconds).toISOString();
}

type Days = [first: Temporal.PlainDate, last: Temporal.PlainDate];

function daysOf({ from, until, year, month, week }: PeriodQuery): Days {
  const given = [from, until, year, month, week].filter((part) => part !== undefined);
  if (given.length === 2) {
    if (from && until) return daysBetween(from, until);
    if (year && month) return daysOfMonth(year, month);
    if (year && week) return daysOfWeek(year, week);
  }
  throw badInput(msg('Give the period as from and until, as a year and a month, or as a year and a week.'));
}

function daysBetween(from: string, until: string): Days {
  if (until < from) throw badField('until', msg('The period cannot end before it starts.'));
  return [Temporal.PlainDate.from(from), Temporal.PlainDate.from(until)];
}

function daysOfMonth(year: number, month: number): Days {
  const first = new Temporal.PlainDate(year, month, 1);
  return [first, first.with({ day: first.daysInMonth })];
}

function daysOfWeek(year: number, week: number): Days {
  // Week 1 is the one that holds 4 January.
  const fourth = new Temporal.PlainDate(year, 1, 4);
  const monday = fourth.subtract({ days: fourth.dayOfWeek - 1 }).add({ weeks: week - 1 });
  if (monday.yearOfWeek !== year) throw badField('week', msg('The year {year} has only 52 weeks.', { year }));
  return [monday, monday.add({ days: 6 })];
}
