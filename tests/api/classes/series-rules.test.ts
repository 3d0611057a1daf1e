import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { driftsBetween } from '../../../api/features/classes/planning/zone-drift';
import { planSeriesEdit } from '../../../api/features/classes/schedule/edit';
import { minutesOf, occurrencesOf } from '../../../api/features/classes/schedule/occurrences';
import { replaceFrom } from '../../../api/features/classes/schedule/periods';
import { planNewSeries } from '../../../api/features/classes/schedule/series';
import type { MeetingRow } from '../../../api/features/classes/tables';
import { addDays, DAY, MINUTE } from '../../../api/platform/time';
import { WEEKDAYS } from '../../../api/platform/wall-clock';
import { applied, spans, weekdayOf, weekOf } from './planned-meetings';

// Northern and southern changes, a half-hour one, one of two hours, ones at midnight, odd offsets, and none.
const ZONES = [
  'UTC',
  'Europe/Berlin',
  'Europe/London',
  'America/New_York',
  'America/St_Johns',
  'America/Havana',
  'America/Santiago',
  'Africa/Cairo',
  'Africa/Casablanca',
  'Asia/Dubai',
  'Asia/Kolkata',
  'Asia/Kathmandu',
  'Australia/Sydney',
  'Australia/Lord_Howe',
  'Pacific/Chatham',
  'Pacific/Kiritimati',
  'Antarctica/Troll',
];
const SEEDED = { seed: 2027, numRuns: 100 };

const clocks = new Map(
  ZONES.map((timeZone) => [
    timeZone,
    new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' }),
  ]),
);

/** Read through Intl, so that the code under test is not its own judge. */
const wallClock = (epoch: number, zone: string) => clocks.get(zone)!.format(epoch);
const asIfUtc = (local: string) => Date.parse(`${local.replace(' ', 'T')}:00Z`);
const offsetAt = (epoch: number, zone: string) => asIfUtc(wallClock(epoch, zone)) - epoch;

/** The first instant at which the clock shows this time, or else the one that the offset before the gap gives. */
function expectedStart(day: string, time: string, zone: string) {
  const local = `${day} ${time}`;
  const candidates = [-2 * DAY, 2 * DAY].map(
    (away) => asIfUtc(local) - offsetAt(asIfUtc(local) + away, zone),
  );
  const exact = candidates.filter((epoch) => wallClock(epoch, zone) === local);
  return new Date(exact.length > 0 ? Math.min(...exact) : candidates[0]!).toISOString();
}

// Clocks change in the small hours, and mostly on Sundays, so those are drawn most.
const slots = fc.uniqueArray(
  fc.record({
    weekday: fc.oneof(fc.constant('SUNDAY' as const), fc.constantFrom(...WEEKDAYS)),
    time: fc.constantFrom(
      '00:00',
      '00:30',
      '01:00',
      '01:45',
      '02:00',
      '02:15',
      '02:50',
      '03:00',
      '10:00',
      '23:30',
    ),
    minutes: fc.integer({ min: 15, max: 480 }),
  }),
  { minLength: 1, maxLength: 3, selector: (slot) => slot.weekday },
);

const series = fc
  .record({
    timeZone: fc.constantFrom(...ZONES),
    slots,
    start: fc.nat(364),
    days: fc.integer({ min: 0, max: 200 }),
  })
  .map(({ start, days, ...rest }) => ({
    ...rest,
    id: 'class',
    batchId: 'batch',
    periods: [{ ...rest, teacherId: 'first teacher', from: addDays('2027-01-01', start) }],
    fromDate: addDays('2027-01-01', start),
    untilDate: addDays('2027-01-01', start + days),
  }));

describe('a series', () => {
  const startOf = (timeZone: string, day: string, time: string) =>
    occurrencesOf(
      [
        {
          from: day,
          teacherId: 'teacher',
          timeZone,
          slots: [{ weekday: weekdayOf(day), time, minutes: 60 }],
        },
      ],
      day,
      day,
    )[0];

  test.each([
    ['a skipped time moves forward by the gap', 'Europe/Berlin', '2027-03-28', '02:30', '2027-03-28T01:30'],
    ['a time that occurs twice takes the first', 'Europe/Berlin', '2027-10-31', '02:30', '2027-10-31T00:30'],
    [
      'a half-hour gap moves it half an hour',
      'Australia/Lord_Howe',
      '2027-10-03',
      '02:15',
      '2027-10-02T15:45',
    ],
    ['a skipped midnight stays on its day', 'America/Santiago', '2027-09-05', '00:00', '2027-09-05T04:00'],
  ])('%s', (_name, zone, day, time, start) => {
    const occurrence = startOf(zone, day, time)!;
    expect(occurrence.startsAt).toBe(`${start}:00.000Z`);
    expect(minutesOf(occurrence)).toBe(60);
  });

  test('meets once for each slot on each of its days, at the time on the wall, for its full minutes', () => {
    fc.assert(
      fc.property(series, (given) => {
        const expected: string[][] = [];
        for (let day = given.fromDate; day <= given.untilDate; day = addDays(day, 1)) {
          for (const { time, minutes } of given.slots.filter((slot) => slot.weekday === weekdayOf(day))) {
            const start = expectedStart(day, time, given.timeZone);
            expected.push([start, new Date(Date.parse(start) + minutes * MINUTE).toISOString()]);
          }
        }
        expect(spans(applied([], planNewSeries(given)))).toEqual(expected);
      }),
      SEEDED,
    );
  });
});

describe('a series edit', () => {
  const NEVER_STARTED = '2026-01-01T00:00:00.000Z';

  const editCase = fc
    .record({
      given: series,
      newSlots: slots,
      fates: fc.array(fc.nat(5), { minLength: 90 }),
      today: fc.nat(40),
      wait: fc.nat(40),
    })
    .map(({ given, newSlots, fates, today, wait }) => {
      const meetings = applied([], planNewSeries(given)).map((meeting, index): MeetingRow => {
        if (fates[index] === 0) return { ...meeting, status: 'CANCELLED' };
        return { ...meeting, changedAlone: fates[index] === 1 };
      });
      const from = addDays(given.fromDate, today + wait - 10);
      const now = `${addDays(given.fromDate, today - 10)}T12:00:00.000Z`;
      const terms = { slots: newSlots, teacherId: 'second teacher' };
      const periods = replaceFrom(given.periods, from > given.fromDate ? from : given.fromDate, terms);
      return { current: given, next: { ...given, periods, slots: newSlots }, meetings, now, from };
    });

  test('touches nothing that has started, is cancelled, was changed alone or lies before its day', () => {
    fc.assert(
      fc.property(editCase, (edit) => {
        for (const { before, after } of planSeriesEdit(edit)) {
          if (before) expect(before).toMatchObject({ status: 'SCHEDULED', changedAlone: false });
          if (after) expect(after.teacherId).toBe('second teacher');
          for (const side of [before, after].filter((meeting) => meeting !== undefined)) {
            expect(side.startsAt > edit.now && side.slotDay! >= edit.from).toBe(true);
          }
        }
      }),
      SEEDED,
    );
  });

  test('adds no twin: a whole week has one meeting for each slot, or only those that were left alone', () => {
    fc.assert(
      fc.property(editCase, (edit) => {
        const { next, meetings } = edit;
        const result = applied(meetings, planSeriesEdit({ ...edit, now: NEVER_STARTED }));
        const [first = ''] = [edit.from, next.fromDate].sort().reverse();
        for (
          let week = weekOf(addDays(first, 6));
          addDays(week, 6) <= next.untilDate;
          week = addDays(week, 7)
        ) {
          const inWeek = result.filter((meeting) => weekOf(meeting.slotDay!) === week);
          const following = inWeek.filter(
            (meeting) => meeting.status === 'SCHEDULED' && !meeting.changedAlone,
          );
          const hadSlots = meetings.filter((meeting) => weekOf(meeting.slotDay!) === week).length;
          if (hadSlots <= next.slots.length) expect(inWeek).toHaveLength(next.slots.length);
          expect(following.length).toBeLessThanOrEqual(next.slots.length);
          expect(inWeek.length).toBeGreaterThanOrEqual(next.slots.length);
        }
      }),
      SEEDED,
    );
  });

  test('of an untouched series gives what a new series would, and making it again changes nothing', () => {
    fc.assert(
      fc.property(series, slots, (given, newSlots) => {
        const next = { ...given, periods: replaceFrom(given.periods, given.fromDate, { slots: newSlots }) };
        const edit = { current: given, next, now: NEVER_STARTED };
        const meetings = applied([], planNewSeries(given));
        const result = applied(meetings, planSeriesEdit({ ...edit, meetings }));
        expect(spans(result)).toEqual(spans(applied([], planNewSeries(next))));
        expect(planSeriesEdit({ ...edit, meetings: result })).toEqual([]);
      }),
      SEEDED,
    );
  });

  test('changes nothing when it is made a second time, whatever was left alone', () => {
    fc.assert(
      fc.property(editCase, (edit) => {
        const result = applied(edit.meetings, planSeriesEdit(edit));
        expect(planSeriesEdit({ ...edit, current: edit.next, meetings: result })).toEqual([]);
      }),
      SEEDED,
    );
  });
});

test('two zones drift only where one changes its clocks without the other', () => {
  const drifts = (one: string, other: string) =>
    driftsBetween(one, other, '2027-01-01T00:00:00.000Z', '2027-06-01T00:00:00.000Z').map((at) =>
      at.slice(0, 10),
    );
  expect(drifts('Europe/London', 'Europe/Berlin')).toEqual([]);
  expect(drifts('Asia/Dubai', 'Asia/Kolkata')).toEqual([]);
  expect(drifts('Asia/Dubai', 'Europe/Berlin')).toEqual(['2027-03-28']);
  expect(drifts('America/New_York', 'Europe/Berlin')).toEqual(['2027-03-14', '2027-03-28']);
});
