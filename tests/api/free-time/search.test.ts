import { describe, expect, onTestFinished, test } from 'vitest';
import { addHoliday, addLeave } from '../../support/availability';
import { ok } from '../../support/client';
import { useSchool } from '../../support/school';
import { actOn, addBatch, addClass, addMeeting, addSubject, slot } from '../../support/timetable';
import { addTeacher, enrolFrom, FREE_SLOTS, freeStarts, JANUARY } from './searching';

const school = useSchool();

const MONDAY_MORNING = [slot('MONDAY', '09:00', 180)];
const mondays = (...times: string[]) => times.map((time) => `MONDAY ${time}`);
const WHOLE_MORNING = mondays('09:00', '09:30', '10:00', '10:30', '11:00');

describe('the teacher', () => {
  test('is offered within their hours, right up to a meeting on any one date, and again once it is cancelled', async () => {
    const { root } = school;
    const teacher = await addTeacher(school, MONDAY_MORNING);
    expect(await freeStarts(root, teacher)).toEqual(WHOLE_MORNING);

    const meeting = await addMeeting(root, {
      batch: await addBatch(root),
      teacher,
      start: '2027-01-25T10:00Z',
    });
    expect(await freeStarts(root, teacher)).toEqual(mondays('09:00', '11:00'));
    expect(await freeStarts(root, teacher, { until: '2027-01-24' })).toEqual(WHOLE_MORNING);

    await ok(actOn(root, meeting, 'cancel'));
    expect(await freeStarts(root, teacher)).toEqual(WHOLE_MORNING);
  });

  test('is kept away by leave only once it is approved', async () => {
    const teacher = await addTeacher(school, MONDAY_MORNING);
    const leave = await addLeave(teacher, teacher, {
      start: '2027-01-11T00:00:00Z',
      end: '2027-01-11T10:15:00Z',
    });
    expect(await freeStarts(school.root, teacher)).toEqual(WHOLE_MORNING);

    await ok(school.root.post(`/api/leaves/${leave.id}/approve`, {}));
    expect(await freeStarts(school.root, teacher)).toEqual(mondays('10:30', '11:00'));
  });

  test('can be booked across midnight, and only on weekdays that the range has', async () => {
    const teacher = await addTeacher(school, [slot('SUNDAY', '23:00', 60), slot('MONDAY', '00:00', 60)]);
    expect(await freeStarts(school.root, teacher)).toEqual(['MONDAY 00:00', 'SUNDAY 23:00', 'SUNDAY 23:30']);
    expect(await freeStarts(school.root, teacher, { until: '2027-01-09' })).toEqual(['MONDAY 00:00']);
  });

  test('loses the times that do not fit in the weeks when only their clocks have changed', async () => {
    // New York changes on 14 March 2027, and London on the 28th.
    const teacher = await addTeacher(school, MONDAY_MORNING, 'America/New_York');
    const inLondon = (from: string, until: string) =>
      freeStarts(school.root, teacher, { from, until, timeZone: 'Europe/London' });

    expect(await inLondon('2027-03-01', '2027-03-13')).toEqual(
      mondays('14:00', '14:30', '15:00', '15:30', '16:00'),
    );
    expect(await inLondon('2027-03-01', '2027-04-30')).toEqual(mondays('14:00', '14:30', '15:00'));
  });

  test('is found by a ticked subject or by a class in it, if active and with stated hours', async () => {
    const { root } = school;
    const subject = await addSubject(root);
    const [ticked, teaching, gone] = [
      await addTeacher(school, MONDAY_MORNING),
      await addTeacher(school, MONDAY_MORNING),
      await addTeacher(school, MONDAY_MORNING),
    ];
    const withoutHours = await school.add('TEACHER');
    const withoutSubject = await addTeacher(school, MONDAY_MORNING);
    for (const { id } of [ticked, gone, withoutHours]) {
      await ok(root.put(`/api/availability/teachers/${id}/subjects`, { subjectIds: [subject.id] }));
    }
    await addClass(root, { batch: await addBatch(root), teacher: teaching, subjects: [subject] });
    await root.graphql(`mutation { userDeactivate(id: "${gone.id}") { id } }`);

    const search = { ...JANUARY, subjectId: subject.id };
    const found = await ok(root.post('/api/free-times', search));
    expect(found.teachers.map(({ teacher }) => teacher.id)).toEqual([ticked.id, teaching.id]);
    expect(found.teachersWithoutHours).toBe(1);
    expect(await freeStarts(root, withoutSubject, search)).toEqual([]);
    expect(await freeStarts(root, withoutHours)).toEqual([]);
  });
});

test("a batch's students must be free, on the days when they belong to both batches", async () => {
  const { root } = school;
  const teacher = await addTeacher(school, MONDAY_MORNING);
  const student = await school.add('STUDENT', { timeZone: 'Asia/Dubai' });
  const other = await addBatch(root, { students: [student] });
  await addMeeting(root, { batch: other, teacher: await school.add('TEACHER'), start: '2027-01-11T10:00Z' });

  const together = await addBatch(root, { students: [student] });
  expect(await freeStarts(root, teacher, { batchId: together.id })).toEqual(mondays('09:00', '11:00'));

  const later = await addBatch(root);
  await enrolFrom(root, later, student, '2027-01-12');
  expect(await freeStarts(root, teacher, { batchId: later.id })).toEqual(WHOLE_MORNING);
  const found = await ok(root.post('/api/free-times', { ...JANUARY, teacherIds: [], batchId: later.id }));
  expect(found).toMatchObject({ teachers: [], studentTimeZones: ['Asia/Dubai'] });
});

test('what happens on a holiday does not count against a series that leaves it out', async () => {
  const { root } = school;
  const teacher = await addTeacher(school, MONDAY_MORNING);
  const [resting, working] = [await addBatch(root), await addBatch(root)];
  await addLeave(root, teacher, { start: '2028-01-10T00:00:00Z', end: '2028-01-11T00:00:00Z' });
  const starts = (more: object) =>
    freeStarts(root, teacher, { from: '2028-01-03', until: '2028-01-31', ...more });

  await addHoliday(root, { from: '2028-01-10', until: '2028-01-11', batchIds: [resting.id] });
  expect(await starts({ batchId: resting.id })).toEqual(WHOLE_MORNING);
  expect(await starts({ batchId: working.id })).toEqual([]);
  expect(await starts({})).toEqual([]);
  // A single meeting is not left out.
  expect(await starts({ batchId: resting.id, from: '2028-01-10', until: '2028-01-16' })).toEqual([]);

  await addHoliday(root, { from: '2028-01-10', until: '2028-01-10' });
  expect(await starts({})).toEqual(WHOLE_MORNING);

  // A series with no date left is no class.
  await addHoliday(root, { from: '2028-01-12', until: '2028-01-20' });
  expect(await starts({ from: '2028-01-10', until: '2028-01-17' })).toEqual([]);
});

test('no time is offered that has a date in a locked period', async () => {
  const { root } = school;
  const teacher = await addTeacher(school, [slot('MONDAY', '09:00'), slot('TUESDAY', '09:00')]);
  await ok(root.post('/api/services/report/lock', { through: '2026-11-30' }));
  onTestFinished(async () => void (await ok(root.post('/api/services/report/unlock', {}))));
  expect(await freeStarts(root, teacher, { from: '2026-11-30' })).toEqual(['TUESDAY 09:00']);
});

test('a search that cannot be answered says which field is wrong', async () => {
  const batch = await addBatch(school.root, { startDate: '2027-01-01', endDate: '2027-01-20' });
  const wrong: [object, Record<string, string>][] = [
    [{ until: '2027-01-03' }, { until: 'The last day cannot be before 04-01-2027.' }],
    [{ until: '2029-01-05' }, { until: 'Choose a range of at most 2 years.' }],
    [{ minutes: 5 }, { minutes: 'A meeting lasts 15 to 480 minutes.' }],
    [{ timeZone: 'Nowhere/Land' }, { timeZone: 'Choose a time zone, such as Asia/Dubai.' }],
    [{ subjectId: batch.id }, { subjectId: 'That subject was not found.' }],
    [{ batchId: batch.id }, { until: 'The batch ends on 20-01-2027.' }],
  ];
  for (const [change, fields] of wrong) {
    const search = school.root.graphql(FREE_SLOTS, { input: { ...JANUARY, ...change } });
    await expect(search).rejects.toMatchObject({ code: 'BAD_USER_INPUT', fields });
  }
});
