import { describe, expect, test } from 'vitest';
import { ok } from '../../support/client';
import type { HasId } from '../../support/replies';
import { useSchool } from '../../support/school';
import { actOn, BEFORE_SAMPLE_CLASS, editClass, meetingsOf, slot, startsOf } from '../../support/timetable';
import { addFreeTeacher, on } from './free-teacher';

const school = useSchool({ now: BEFORE_SAMPLE_CLASS });

const edit = (series: HasId, change: object) => ok(editClass(school.root, series, change));
const meetings = (series: HasId) => meetingsOf(school.root, series);

describe('editing a series', () => {
  test('a cancelled Monday stays cancelled with no twin, and the others keep their ids', async () => {
    const series = await (await addFreeTeacher(school)).book({ until: '2027-01-31' });
    await ok(actOn(school.root, series.meetings[1], 'cancel'));

    await edit(series, { slots: [slot('WEDNESDAY', '15:00', 45)] });

    const after = await meetings(series);
    expect(startsOf(after)).toEqual(['01-06 15:00', '01-11 10:00', '01-20 15:00', '01-27 15:00']);
    expect(after[1].status).toBe('CANCELLED');
    expect(after.map(({ id }) => id)).toEqual(series.meetings.map(({ id }) => id));
  });

  test('a meeting that was moved to another week still fills the slot that it came from', async () => {
    const series = await (await addFreeTeacher(school)).book();
    await ok(actOn(school.root, series.meetings[1], 'reschedule', { start: '2027-01-20T08:00:00Z' }));
    await edit(series, { slots: [slot('MONDAY', '11:00')] });
    expect(startsOf(await meetings(series))).toEqual([
      '01-04 11:00',
      '01-18 11:00',
      '01-20 08:00',
      '01-25 11:00',
    ]);
  });

  test('a meeting that has started stays, and is not held again later in its week', async () => {
    const series = await (await addFreeTeacher(school)).book({ from: '2026-12-21', until: '2027-01-10' });
    await edit(series, { slots: [slot('FRIDAY', '10:00')], effectiveFrom: '2026-12-21' });
    expect(startsOf(await meetings(series))).toEqual(['12-21 10:00', '12-28 10:00', '01-08 10:00']);
  });

  test('a new teacher and new times each apply from their own day, and a new name to all', async () => {
    const { book, teacher } = await addFreeTeacher(school);
    const successor = await school.add('TEACHER');
    const series = await book();

    await edit(series, { teacherId: successor.id, effectiveFrom: '2027-01-25' });
    await edit(series, {
      name: 'Geometry',
      slots: [slot('MONDAY', '10:00'), slot('THURSDAY', '09:00')],
      effectiveFrom: '2027-01-11',
    });

    const after = await meetings(series);
    expect(startsOf(after)).toEqual([
      '01-04 10:00',
      '01-11 10:00',
      '01-14 09:00',
      '01-18 10:00',
      '01-21 09:00',
      '01-25 10:00',
    ]);
    expect(after.map((meeting) => meeting.teacher.id)).toEqual([...Array(5).fill(teacher.id), successor.id]);
    expect(new Set(after.map((meeting) => meeting.name))).toEqual(new Set(['Geometry']));
    expect(after[0].version).toBe(2);
  });

  test('meetings may move into the time that their neighbours leave', async () => {
    const series = await (
      await addFreeTeacher(school)
    ).book({ slots: [slot('MONDAY', '10:00'), slot('MONDAY', '11:00')], until: '2027-01-04' });
    await edit(series, { slots: [slot('MONDAY', '10:30'), slot('MONDAY', '11:30')] });
    expect(startsOf(await meetings(series))).toEqual(['01-04 10:30', '01-04 11:30']);
  });

  test('a new last day adds or removes meetings, but may not leave none', async () => {
    const series = await (await addFreeTeacher(school)).book({ from: '2027-01-02', until: '2027-01-11' });
    await edit(series, { until: '2027-01-18' });
    expect(startsOf(await meetings(series))).toEqual(['01-04 10:00', '01-11 10:00', '01-18 10:00']);
    await edit(series, { until: '2027-01-10' });
    expect(startsOf(await meetings(series))).toEqual(['01-04 10:00']);
    expect((await editClass(school.root, series, { until: '2027-01-03' })).body.fields).toHaveProperty(
      'until',
    );
  });

  test('a clash undoes the whole edit, and its preview says so first', async () => {
    const { book } = await addFreeTeacher(school);
    const series = await book();
    await book(on('2027-01-18', 'MONDAY', '12:00', 'UTC'));
    const change = { name: 'Never saved', slots: [slot('MONDAY', '12:00')], effectiveFrom: '2027-01-18' };

    expect(
      await ok(school.root.post('/api/classes/update/preview', { id: series.id, ...change })),
    ).toMatchObject([
      { change: 'CHANGED', previousStart: '2027-01-18T10:00:00.000Z', teacherClash: expect.any(String) },
      { change: 'CHANGED', start: '2027-01-25T12:00:00.000Z', teacherClash: null },
    ]);
    expect((await editClass(school.root, series, change)).status).toBe(409);
    expect(await meetings(series)).toEqual(series.meetings);
  });

  test('deleting removes a class that has not met, and archives one that has', async () => {
    const { book } = await addFreeTeacher(school);
    const remove = ({ id }: HasId) => ok(school.root.delete(`/api/classes/delete?id=${id}`));
    const unmet = await book();
    expect(await remove(unmet)).toMatchObject({ deleted: true });
    expect((await school.root.get(`/api/classes/get?id=${unmet.id}`)).status).toBe(404);

    const running = await book({ from: '2026-12-21' });
    expect(await remove(running)).toMatchObject({
      deleted: false,
      message: expect.stringContaining('archived'),
    });
    expect(startsOf(await meetings(running))).toEqual(['12-21 10:00', '12-28 10:00']);
    expect((await editClass(school.root, running, { until: '2027-03-01' })).status).toBe(409);
  });
});
