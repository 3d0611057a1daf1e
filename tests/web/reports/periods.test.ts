import { Temporal } from 'temporal-polyfill';
import { expect, test } from 'vitest';
import {
  describePeriod,
  lastDayOfMonthBefore,
  weekLabels,
  weekOf,
} from '../../../web/features/reports/periods';

test("the picker's weeks are ISO weeks around every new year", () => {
  for (let year = 2017; year < 2045; year++) {
    for (let days = -7; days <= 7; days++) {
      const day = new Temporal.PlainDate(year, 1, 1).add({ days });
      expect(weekOf(day.toString()), day.toString()).toEqual({ year: day.yearOfWeek, week: day.weekOfYear });
    }
  }
});

test('week 53 is offered only in a year that has one', () => {
  expect(weekLabels(2026).at(-1)).toBe('Week 53: 28-12 to 03-01');
  expect(weekLabels(2027).at(-1)).toBe('Week 52: 27-12 to 02-01');
});

test('the month to lock ends on its real last day', () => {
  expect(['2027-01-15', '2028-03-01'].map(lastDayOfMonthBefore)).toEqual(['2026-12-31', '2028-02-29']);
});

test.each([
  [{ year: 2027, month: 1 }, 'January 2027'],
  [{ year: 2027, month: 13 }, 'Month 13 of 2027'],
  [{ year: 2026, week: 53 }, 'Week 53 of 2026'],
  [{ from: '2027-01-04', until: '2027-02-01' }, '04-01-2027 to 01-02-2027'],
])('the period %o reads "%s"', (period, words) => {
  expect(describePeriod(period)).toBe(words);
});
