import { expect, test } from 'vitest';
import { newClassValues } from '../../../web/features/classes/series/class-values';
import { formatIn } from '../../../web/ui/format';

const WEEKLY = {
  weekday: 'TUESDAY',
  time: '17:30',
  minutes: '45',
  from: '2027-01-04',
  until: '2027-03-28',
  zone: 'Europe/London',
};

function valuesFrom(link: Record<string, string>) {
  return newClassValues(new URLSearchParams(link), formatIn('Asia/Dubai'));
}

test('a link fills in a weekly class', () => {
  expect(valuesFrom({ ...WEEKLY, batch: 'b', teacher: 't', subject: 's' })).toMatchObject({
    batchId: 'b',
    teacherId: 't',
    subjectIds: ['s'],
    repeats: true,
    slots: [{ weekday: 'TUESDAY', time: '17:30', minutes: 45 }],
    from: '2027-01-04',
    until: '2027-03-28',
    timeZone: 'Europe/London',
  });
});

test("a link with two instants fills in one meeting, in the viewer's zone", () => {
  expect(valuesFrom({ start: '2027-01-04T21:00:00Z', end: '2027-01-04T22:30:00Z' })).toMatchObject({
    repeats: false,
    slots: [{ weekday: 'TUESDAY', time: '01:00', minutes: 90 }],
    from: '2027-01-05',
    timeZone: 'Asia/Dubai',
  });
});

test.each([{ weekday: 'SOMEDAY' }, { time: '25:00' }, { from: '2027-02-31' }, { zone: 'Nowhere/Land' }])(
  'a link with %o leaves the time as in an empty form',
  (wrong) => {
    const empty = { slots: [{ time: '16:00' }], until: '', timeZone: '' };
    expect(valuesFrom({ ...WEEKLY, ...wrong })).toMatchObject(empty);
  },
);
