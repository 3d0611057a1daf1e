import { describe, expect, test } from 'vitest';
import { ok } from '../../support/client';
import type { HasId } from '../../support/replies';
import { useSchool } from '../../support/school';
import { actOn, BEFORE_SAMPLE_CLASS, editClass, meetingsOf, slot, startsOf } from '../../support/timetable';
import { addFreeTeacher, on } from './free-teacher';
import { addRunningClass, mailsTo } from './running-class';

const school = useSchool({ now: BEFORE_SAMPLE_CLASS });

const edit = (series: HasId, change: object) => ok(editClass(school.root, series, change));
const act = (meeting: HasId, action: string, body?: object) => ok(actOn(school.root, meeting, action, body));
const live = async (series: HasId) =>
  (await meetingsOf(school.root, series)).filter((meeting) => meeting.status !== 'CANCELLED');
const teachersOf = async (series: HasId) => (await live(series)).map((meeting) => meeting.teacher.id);
const preview = (series: HasId, change: object) =>
  ok(school.root.post('/api/classes/update/preview', { id: series.id, includeKept: true, ...change }));

async function book(details: object = {}) {
  const free = await addFreeTeacher(school);
  return { teacher: free.teacher, series: await free.book(details) };
}

describe('a class keeps its periods', () => {
  test('each change begins one, and days that have passed keep their terms', async () => {
    const { teacher, series } = await book({ from: '2026-12-21' });
    const successor = await school.add('TEACHER');
    await edit(series, { slots: [slot('MONDAY', '12:00')], effectiveFrom: '2027-01-18' });
    await edit(series, { teacherId: successor.id, effectiveFrom: '2026-12-21' });

    const answer = await school.root.graphql(
      `{ class(id: "${series.id}") { slots { time } periods { from teacher { id } slots { time } timeZone } } }`,
    );
    const period = (from: string, { id }: HasId, time: string) => ({
      ...{ from, timeZone: 'UTC' },
      ...{ teacher: { id }, slots: [{ time }] },
    });
    expect(answer.class).toEqual({
      slots: [{ time: '12:00' }],
      periods: [
        period('2026-12-21', teacher, '10:00'),
        period('2026-12-30', successor, '10:00'),
        period('2027-01-18', successor, '12:00'),
      ],
    });
  });

  test('an edit to Wednesdays keeps a later change to Mondays, and reaches past it', async () => {
    const [monday, wednesday] = [slot('MONDAY', '18:00'), slot('WEDNESDAY', '18:00')];
    const { series } = await book({ slots: [monday, wednesday], until: '2027-01-20' });
    await edit(series, { slots: [slot('MONDAY', '21:00'), wednesday], effectiveFrom: '2027-01-18' });

    const slots = [monday, slot('THURSDAY', '09:00')];
    await edit(series, { slots, effectiveFrom: '2027-01-11', keepLaterChanges: true, until: '2027-01-21' });
    expect(startsOf(await live(series))).toEqual([
      ...['01-04 18:00', '01-06 18:00', '01-11 18:00'],
      ...['01-14 09:00', '01-18 21:00', '01-21 09:00'],
    ]);
  });

  test('without being asked to keep later changes, new slots hold to the end', async () => {
    const { series } = await book();
    await edit(series, { slots: [slot('MONDAY', '21:00')], effectiveFrom: '2027-01-25' });
    await edit(series, { slots: [slot('MONDAY', '12:00')], effectiveFrom: '2027-01-18' });
    expect(startsOf(await live(series)).slice(2)).toEqual(['01-18 12:00', '01-25 12:00']);
  });

  test('a new zone does not bring forward the slots that are planned for later', async () => {
    const { series } = await book();
    await edit(series, { slots: [slot('MONDAY', '21:00')], effectiveFrom: '2027-01-25' });
    await edit(series, { timeZone: 'Asia/Dubai', effectiveFrom: '2027-01-18' });
    expect(startsOf(await live(series)).slice(1)).toEqual(['01-11 10:00', '01-18 06:00', '01-25 17:00']);
  });

  test("a handover's day is corrected in either direction, or the handover is taken back", async () => {
    const { teacher, series } = await book();
    const [first, second] = [teacher.id, (await school.add('TEACHER')).id];
    await edit(series, { teacherId: second, effectiveFrom: '2027-01-18' });

    await edit(series, { correctsPeriod: '2027-01-18', effectiveFrom: '2027-01-11' });
    expect(await teachersOf(series)).toEqual([first, second, second, second]);
    await edit(series, { correctsPeriod: '2027-01-11', effectiveFrom: '2027-01-25' });
    expect(await teachersOf(series)).toEqual([first, first, first, second]);
    expect((await editClass(school.root, series, { correctsPeriod: '2027-01-11' })).status).toBe(409);
    expect((await edit(series, { correctsPeriod: '2027-01-25', teacherId: first })).periods).toHaveLength(1);
    expect(await teachersOf(series)).toEqual([first, first, first, first]);
  });

  test('a change for some weeks keeps its end when its day or its terms are corrected', async () => {
    const { teacher, series } = await book();
    const [first, second, third] = [
      teacher.id,
      (await school.add('TEACHER')).id,
      (await school.add('TEACHER')).id,
    ];
    await edit(series, { teacherId: second, slots: [slot('MONDAY', '12:00')], effectiveFrom: '2027-01-18' });
    await edit(series, { teacherId: first, slots: [slot('MONDAY', '10:00')], effectiveFrom: '2027-01-25' });

    await edit(series, { correctsPeriod: '2027-01-18', effectiveFrom: '2027-01-11' });
    expect(await teachersOf(series)).toEqual([first, second, second, first]);
    await edit(series, { correctsPeriod: '2027-01-11', teacherId: third, slots: [slot('MONDAY', '13:00')] });
    expect(await teachersOf(series)).toEqual([first, third, third, first]);
    expect(startsOf(await live(series))).toEqual([
      '01-04 10:00',
      '01-11 13:00',
      '01-18 13:00',
      '01-25 10:00',
    ]);
  });
});

describe('meetings that were changed one by one', () => {
  test('an earlier last day removes those past it, and lists a lesson that is still owed', async () => {
    const { series } = await book({ until: '2027-02-01' });
    const [, owed, , moved, covered] = series.meetings;
    await act(owed, 'reschedule', { start: '2027-01-20T10:00:00Z' });
    await act(moved, 'reschedule', { start: '2027-01-26T10:00:00Z' });
    await act(covered, 'cover', { teacherId: (await school.add('TEACHER')).id });

    const planned = await preview(series, { until: '2027-01-17' });
    expect(planned.map(({ change }) => change)).toEqual(['REMOVED', 'KEPT', 'REMOVED', 'REMOVED']);
    expect(await preview(series, { until: '2027-01-17', includeKept: false })).toHaveLength(3);
    await edit(series, { until: '2027-01-17' });
    expect(startsOf(await live(series))).toEqual(['01-04 10:00', '01-20 10:00']);
  });

  test('the rescheduled meeting of a class that meets once gets its new teacher', async () => {
    for (const start of ['2027-01-02T10:00:00Z', '2027-01-06T10:00:00Z']) {
      const { series } = await book(on('2026-12-28', 'MONDAY', '10:00', 'UTC'));
      const successor = await school.add('TEACHER');
      await act(series.meetings[0], 'reschedule', { start });
      await edit(series, { teacherId: successor.id });
      expect(await teachersOf(series)).toEqual([successor.id]);
    }
  });

  test("in a weekly class a new teacher takes them when asked, but never a substitute's", async () => {
    const { teacher, series } = await book({ until: '2027-01-11' });
    const [successor, substitute] = [await school.add('TEACHER'), await school.add('TEACHER')];
    await act(series.meetings[0], 'reschedule', { start: '2027-01-05T10:00:00Z' });
    await act(series.meetings[1], 'cover', { teacherId: substitute.id });

    expect(await preview(series, { teacherId: successor.id })).toMatchObject([
      { change: 'KEPT', teacher: { id: teacher.id }, keptBecause: expect.stringContaining('by itself') },
      { change: 'KEPT', keptBecause: expect.stringContaining('substitute') },
    ]);
    await edit(series, { teacherId: successor.id, reassignMoved: true });
    expect(await teachersOf(series)).toEqual([successor.id, substitute.id]);
  });
});

describe('cancelled meetings', () => {
  test('one is restored with the time and the teacher that its class has now', async () => {
    const { coordinator, teacher, students, series, later } = await addRunningClass(school);
    const successor = await school.add('TEACHER');
    await act(later, 'cancel');
    await edit(series, { teacherId: successor.id, slots: [slot('TUESDAY', '15:00', 45)] });

    const expected = {
      start: '2027-01-12T15:00:00.000Z',
      end: '2027-01-12T15:45:00.000Z',
      teacher: { id: successor.id },
    };
    expect(await ok(coordinator.get(`/api/meetings/${later.id}/restore/preview`))).toMatchObject(expected);
    expect(await act(later, 'restore')).toMatchObject({ ...expected, status: 'SCHEDULED' });
    expect(await mailsTo(school, students[0], 'Restored')).toMatchObject([
      { body: expect.stringContaining(`Tue 12 Jan, 3\u00A0pm, 45 minutes, with ${successor.name}`) },
    ]);
    expect(await mailsTo(school, teacher, 'Restored')).toEqual([]);
  });

  test('none is restored to a deactivated teacher, or after the last day', async () => {
    const { teacher, series } = await book();
    const [first, , , last] = series.meetings;
    await act(first, 'cancel');
    await act(last, 'cancel');
    await edit(series, { until: '2027-01-18' });
    const refusal = async (meeting: HasId) => (await actOn(school.root, meeting, 'restore')).body.message;
    expect(await refusal(last)).toContain('no longer meets');

    await school.root.graphql('mutation ($id: ID!) { userDeactivate(id: $id) { id } }', { id: teacher.id });
    expect(await refusal(first)).toContain('Give the class a new teacher');
  });

  test("one whose slot is dropped takes no other's, then or later", async () => {
    const slots = [slot('MONDAY', '10:00'), slot('WEDNESDAY', '10:00')];
    const { series } = await book({ slots, until: '2027-01-10' });
    const [monday, wednesday] = series.meetings;
    await act(monday, 'cancel');

    await edit(series, { slots: [slot('THURSDAY', '10:00')] });
    expect(await live(series)).toMatchObject([{ id: wednesday.id, start: '2027-01-07T10:00:00.000Z' }]);
    expect((await actOn(school.root, monday, 'restore')).status).toBe(409);
    await edit(series, { slots: [slot('THURSDAY', '10:00'), slot('FRIDAY', '10:00')] });
    expect(startsOf(await live(series))).toEqual(['01-07 10:00', '01-08 10:00']);
  });
});
