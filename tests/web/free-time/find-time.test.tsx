import { fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { newClassValues } from '../../../web/features/classes/series/class-values';
import { inFull, localTimesOf } from '../../../web/features/free-time/local-times';
import { paramsOf, searchOf } from '../../../web/features/free-time/search';
import { WeekGrid, type Found } from '../../../web/features/free-time/week-grid';
import { formatIn } from '../../../web/ui/format';
import { renderScreen } from '../render';

const FORMAT = formatIn('Asia/Dubai');
const SEARCH = {
  subjectId: 'subject',
  teacherIds: ['a', 'b'],
  batchId: 'batch',
  minutes: 45,
  from: '2027-03-01',
  until: '2027-04-30',
  timeZone: 'Europe/London',
};

test("another zone's time is told through the weeks when only one of the two has changed its clocks", () => {
  const tell = (weekday: 'MONDAY' | 'SUNDAY', time: string, zone: string) =>
    inFull(localTimesOf(SEARCH)({ weekday, time }, zone), { weekday, time });

  expect(tell('MONDAY', '15:00', 'America/New_York')).toBe(
    '10:00, then 11:00 from 15-03-2027, then 10:00 from 29-03-2027',
  );
  expect(tell('MONDAY', '19:00', 'Asia/Kolkata')).toBe('Tue 00:30, then 23:30 from 29-03-2027');
  // London has no 01:30 on the 28th, and meets at 02:30.
  expect(tell('SUNDAY', '01:30', 'UTC')).toBe('01:30, then 00:30 from 04-04-2027');
});

test('the address keeps a search, and what is misspelt in it falls back', () => {
  expect(searchOf(paramsOf(SEARCH), FORMAT)).toEqual(SEARCH);
  const misspelt = new URLSearchParams('from=2027-01-04&until=soon&minutes=long&zone=Nowhere');
  expect(searchOf(misspelt, FORMAT)).toMatchObject({
    until: '2027-03-28',
    minutes: 60,
    timeZone: 'Asia/Dubai',
  });
});

test('the grid shows each side its time, folds a crowded cell, and links to the class form', () => {
  const teachers = ['a', 'b', 'c', 'd'].map((id) => ({
    teacher: { id, name: `Sample ${id}` },
    timeZone: 'America/New_York',
    slots: [{ weekday: 'MONDAY', time: '15:00' }],
  }));
  const found = { teachers, studentTimeZones: ['Asia/Dubai', 'Europe/London'] } as Found;
  renderScreen(<WeekGrid search={SEARCH} found={found} />);

  expect(screen.getAllByText('10:00/11:00 New York')).toHaveLength(3);
  expect(screen.getByText(/^Students/).textContent).toBe('Students 19:00/18:00 Dubai');
  fireEvent.click(screen.getByRole('button', { name: '1 more' }));

  const link = screen.getByRole<HTMLAnchorElement>('link', { name: /^Book Sample d, Monday 15:00/ });
  expect(newClassValues(new URL(link.href).searchParams, FORMAT)).toMatchObject({
    teacherId: 'd',
    batchId: 'batch',
    subjectIds: ['subject'],
    slots: [{ weekday: 'MONDAY', time: '15:00', minutes: 45 }],
    from: SEARCH.from,
    until: SEARCH.until,
    timeZone: 'Europe/London',
  });
});
