import { afterEach, expect, test, vi } from 'vitest';
import { greeting } from '../../web/features/home/greeting';
import { formatIn, formatMinutes, formatRelative, reportYears } from '../../web/ui/format';

afterEach(() => vi.useRealTimers());

test.each([
  ['America/New_York', '11-01-2027 19:30'],
  ['UTC', '12-01-2027 00:30'],
  ['Asia/Kolkata', '12-01-2027 06:00'],
])('an instant reads as dd-mm-yyyy hh:mm in %s', (zone, shown) => {
  expect(formatIn(zone).dateTime('2027-01-12T00:30:00Z')).toBe(shown);
});

test('tomorrow is the next calendar day, also when a clock change makes the day short', () => {
  vi.setSystemTime('2027-03-27T22:30:00Z');
  const { dayLabel } = formatIn('Europe/Berlin');
  const days = ['2027-03-26T12:00Z', '2027-03-27T00:00Z', '2027-03-28T21:59Z', '2027-03-28T22:00Z'];
  expect(days.map(dayLabel)).toEqual(['Yesterday', 'Today', 'Tomorrow', 'Mon 29-03-2027']);
});

test.each([
  ['00:00', 'Good Morning'],
  ['11:59', 'Good Morning'],
  ['12:00', 'Good Afternoon'],
  ['17:59', 'Good Afternoon'],
  ['18:00', 'Good Evening'],
  ['23:59', 'Good Evening'],
])('at %s the greeting is %s', (time, words) => {
  expect(greeting(time)).toBe(words);
});

test('years run from this one down to 2017', () => {
  expect(reportYears(2020)).toEqual([2020, 2019, 2018, 2017]);
});

test('lengths and distances in time read as words', () => {
  expect([0, 45, 120, 90].map(formatMinutes)).toEqual(['0 min', '45 min', '2 h', '1 h 30 min']);
  const distances = [-30, -300, 7200, -259_200].map((seconds) => formatRelative(seconds * 1000, 0));
  expect(distances).toEqual(['just now', '5 minutes ago', 'in 2 hours', '3 days ago']);
});
