import fc from 'fast-check';
import { expect, test } from 'vitest';
import { occurrencesOf } from '../../../api/features/classes/schedule/occurrences';
import { layOutCandidates } from '../../../api/features/free-time/candidates';
import { without } from '../../../api/features/free-time/intervals';
import { addDays, MINUTE, shift } from '../../../api/platform/time';
import { WEEKDAYS } from '../../../api/platform/wall-clock';
import { addHoliday, addLeave, setHours } from '../../support/availability';
import { ok } from '../../support/client';
import type { HasId } from '../../support/replies';
import { useSchool } from '../../support/school';
import { actOn, addBatch, addClass, addMeeting, classInput, slot } from '../../support/timetable';
import { enrolFrom, freeStarts } from './searching';

const school = useSchool();

const SEED = 2027;
const clockTime = (minutes: number) => new Date(minutes * MINUTE).toISOString().slice(11, 16);
const HALF_HOURS = Array.from({ length: 48 }, (_, step) => clockTime(step * 30));
const WEEKLY_STARTS = WEEKDAYS.flatMap((weekday) => HALF_HOURS.map((time) => ({ weekday, time })));

/** Between 14 March and 4 April 2027 these change at 02:00, at 01:00, at midnight, at 23:00, by half an hour, or never. */
const ZONES = [
  'America/New_York',
  'Europe/London',
  'America/Havana',
  'America/Santiago',
  'America/Nuuk',
  'Australia/Lord_Howe',
  'Asia/Kathmandu',
];

test.each(ZONES)('in %s, the search places each meeting where a series would', async (timeZone) => {
  const slots = WEEKLY_STARTS.map((start) => ({ ...start, minutes: 60 }));
  for (const [from, until] of [
    ['2027-03-12', '2027-04-05'],
    ['2027-10-29', '2027-11-08'],
  ] as const) {
    const series = occurrencesOf([{ from, teacherId: '', slots, timeZone }], from, until);
    const candidates = await layOutCandidates({ from, until, timeZone });
    expect(candidates.map(({ start, day }) => `${new Date(start).toISOString()} ${day}`).sort()).toEqual(
      series.map(({ startsAt, day }) => `${startsAt} ${day}`).sort(),
    );
  }
});

test('taking intervals out of others leaves exactly the moments that none of them holds', () => {
  const interval = fc.tuple(fc.nat(40), fc.nat(9)).map(([start, more]) => ({ start, end: start + more + 1 }));
  const whole = [
    { start: 3, end: 12 },
    { start: 15, end: 20 },
    { start: 28, end: 45 },
  ];
  const momentsOf = (intervals: typeof whole) =>
    intervals.flatMap(({ start, end }) => Array.from({ length: end - start }, (_, index) => start + index));

  const holds = fc.property(fc.array(interval, { maxLength: 8 }), (taken) => {
    const left = without(whole, taken);
    expect(momentsOf(left)).toEqual(momentsOf(whole).filter((moment) => !momentsOf(taken).includes(moment)));
    expect(left.every(({ end }, index) => end !== left[index + 1]?.start)).toBe(true);
  });
  fc.assert(holds, { seed: SEED, numRuns: 200 });
});

const FROM = '2027-03-08';
const UNTIL = '2027-04-04';

const zone = fc.constantFrom(...ZONES);
const quarters = (least: number, most: number) =>
  fc.integer({ min: least, max: most }).map((count) => count * 15);
const day = fc.nat(27).map((days) => addDays(FROM, days));
/** Clocks change between Saturday and Sunday, so that is where the hours and most obstacles lie. */
const weekendInstant = fc
  .tuple(fc.nat(3), quarters(0, 48 * 4))
  .map(([week, minutes]) => shift(`${addDays(FROM, 5 + 7 * week)}T00:00Z`, minutes * MINUTE));
const obstacle = fc.record({ start: weekendInstant, minutes: quarters(1, 12) });

const scenarios = fc.record({
  zones: fc.record({ teacher: zone, batch: zone, search: zone }),
  hours: fc.array(
    fc.record({
      weekday: fc.constantFrom('SATURDAY', 'SUNDAY'),
      time: quarters(0, 95).map(clockTime),
      minutes: quarters(16, 96),
    }),
    { minLength: 2, maxLength: 4 },
  ),
  minutes: fc.integer({ min: 15, max: 120 }),
  taught: fc.array(fc.tuple(obstacle, fc.boolean()), { minLength: 1, maxLength: 3 }),
  attended: fc.array(obstacle, { minLength: 2, maxLength: 4 }),
  leave: obstacle,
  joins: day,
  holiday: day,
});
type Scenario = typeof scenarios extends fc.Arbitrary<infer Value> ? Value : never;

async function arrange({ zones, hours, taught, attended, leave, joins, holiday }: Scenario) {
  const { root } = school;
  const [teacher, colleague, student] = await Promise.all([
    school.add('TEACHER', { timeZone: zones.teacher }),
    school.add('TEACHER'),
    school.add('STUDENT'),
  ]);
  await ok(setHours(root, teacher, hours));
  const batch = await addBatch(root, { timeZone: zones.batch });
  await enrolFrom(root, batch, student, joins);
  await addHoliday(root, { from: holiday, until: addDays(holiday, 4), batchIds: [batch.id] });

  // Two that are drawn may overlap. The second is then refused, which is as good a scenario.
  const tryMeeting = (details: Parameters<typeof addMeeting>[1]) =>
    addMeeting(root, details).catch((error: Error) => void expect(error.message).toContain('409'));
  const [withoutStudents, withStudent] = [
    await addBatch(root),
    await addBatch(root, { students: [student] }),
  ];
  for (const [time, isCancelled] of taught) {
    const meeting = await tryMeeting({ ...time, batch: withoutStudents, teacher });
    if (meeting && isCancelled) await ok(actOn(root, meeting, 'cancel'));
  }
  for (const time of attended) await tryMeeting({ ...time, batch: withStudent, teacher: colleague });
  await addLeave(root, teacher, { start: leave.start, end: shift(leave.start, leave.minutes * MINUTE) });
  return { teacher, batch };
}

/** What the class form's preview says, which shares no code with the search but the reading of hours and clocks. */
async function bookableStarts(people: { teacher: HasId; batch: HasId }, timeZone: string, minutes: number) {
  // No zone here is more than 16 hours from another, so the hours lie between Friday and Tuesday.
  const starts = WEEKLY_STARTS.filter(({ weekday }) => weekday !== 'WEDNESDAY' && weekday !== 'THURSDAY');
  const bookable: string[] = [];
  // A preview takes several slots. These are at least four hours apart, so that none overlaps another.
  for (let first = 0; first < 12; first++) {
    const slots = starts.filter((_, index) => index % 12 === first).map((start) => ({ ...start, minutes }));
    const input = classInput({ ...people, slots, from: FROM, until: UNTIL, timeZone });
    const dates = await ok(school.root.post('/api/classes/add/preview', input));
    const warningsAt = new Map(
      dates.filter(({ change }) => change === 'ADDED').map((date) => [date.start, date.warnings]),
    );

    for (const one of slots) {
      const own = occurrencesOf([{ from: FROM, teacherId: '', slots: [one], timeZone }], FROM, UNTIL);
      const warnings = own.flatMap(({ startsAt }) => warningsAt.get(startsAt) ?? []);
      if (warnings.every(({ kind }) => kind === 'AT_NIGHT')) bookable.push(`${one.weekday} ${one.time}`);
    }
  }
  return bookable.sort();
}

test('every offered time books with no clash or warning about hours, and no bookable one is missing', async () => {
  let offeredInAll = 0;
  const agrees = fc.asyncProperty(scenarios, async (scenario) => {
    const { minutes, zones } = scenario;
    const people = await arrange(scenario);
    const when = { from: FROM, until: UNTIL, timeZone: zones.search };
    const search = () =>
      freeStarts(school.root, people.teacher, { ...when, minutes, batchId: people.batch.id });

    const offered = await search();
    expect(offered.toSorted()).toEqual(await bookableStarts(people, zones.search, minutes));
    offeredInAll += offered.length;

    const [weekday, time] = offered[0]?.split(' ') ?? [];
    if (!weekday || !time) return;
    await addClass(school.root, { ...people, ...when, slots: [slot(weekday, time, minutes)] });
    expect(await search()).not.toContain(offered[0]);
  });
  await fc.assert(agrees, { seed: SEED, numRuns: 8, endOnFailure: true });
  expect(offeredInAll).toBeGreaterThan(50);
});
