import { describe, expect, test } from 'vitest';
import { addHoliday } from '../../support/availability';
import { ok, type Client } from '../../support/client';
import type { HasId } from '../../support/replies';
import { useSchool } from '../../support/school';
import {
  actOn,
  addBatch,
  addClass,
  addMeeting,
  addStaffedBatch,
  classInput,
  editClass,
  meetingsOf,
  slot,
  startsOf,
} from '../../support/timetable';

const school = useSchool();

async function heldStarts(series: HasId) {
  return startsOf((await meetingsOf(school.root, series)).filter(({ status }) => status !== 'CANCELLED'));
}

const remove = (by: Client, holiday: HasId, restore = true) =>
  ok(by.delete(`/api/holidays/${holiday.id}?restore=${restore}`));

describe('a holiday', () => {
  test("cancels what it covers in the batch's zone, and a coordinator's covers only their batches", async () => {
    const { coordinator, teacher, batch } = await addStaffedBatch(school, { timeZone: 'Asia/Tokyo' });
    const slots = [slot('SUNDAY', '16:00'), slot('MONDAY', '16:00')];
    const series = await addClass(coordinator, {
      batch,
      teacher,
      slots,
      timeZone: 'UTC',
      from: '2027-01-10',
      until: '2027-01-11',
    });
    const other = await addClass(school.root, { batch: await addBatch(school.root), teacher });

    const { holidayCreate } = await coordinator.graphql(
      'mutation { holidayCreate(name: "Founding day", from: "2027-01-11", until: "2027-01-11") { allBatches batches { id } } }',
    );
    expect(holidayCreate).toEqual({ allBatches: false, batches: [{ id: batch.id }] });
    expect(await meetingsOf(coordinator, series)).toMatchObject([
      { status: 'CANCELLED', reason: { id: 'school-holiday' }, note: 'Founding day' },
      { status: 'SCHEDULED' },
    ]);
    expect(await heldStarts(other)).toHaveLength(4);
  });

  test('of the whole school holds for a batch that is made later, and is not for a coordinator to remove', async () => {
    const holiday = await addHoliday(school.root, { from: '2027-06-07', until: '2027-06-07' });
    const { coordinator, teacher, batch } = await addStaffedBatch(school);
    const series = await addClass(coordinator, { batch, teacher, from: '2027-06-01', until: '2027-06-21' });
    expect(await heldStarts(series)).toEqual(['06-14 10:00', '06-21 10:00']);
    expect((await coordinator.delete(`/api/holidays/${holiday.id}`)).status).toBe(403);

    expect(await remove(school.root, holiday)).toMatchObject({ restored: 1, notRestored: 0 });
    expect(await heldStarts(series)).toEqual(['06-07 10:00', '06-14 10:00', '06-21 10:00']);
  });

  test('is left out of a series that is made, extended or moved later, and previews say so', async () => {
    const { coordinator, teacher, batch } = await addStaffedBatch(school);
    await addHoliday(coordinator, {});
    await addHoliday(coordinator, { name: 'Winter break', from: '2027-02-01', until: '2027-02-07' });
    const preview = (input: object) =>
      ok(coordinator.post('/api/classes/add/preview', { ...classInput({ batch, teacher }), ...input }));
    expect(await preview({})).toHaveLength(3);
    expect((await preview({ includeLeftOut: true })).map(({ change }) => change)).toEqual([
      'ADDED',
      'LEFT_OUT',
      'ADDED',
      'ADDED',
    ]);

    const series = await addClass(coordinator, { batch, teacher });
    const longer = { id: series.id, until: '2027-02-08' };
    expect(
      await ok(coordinator.post('/api/classes/update/preview', { ...longer, includeLeftOut: true })),
    ).toMatchObject([
      { change: 'LEFT_OUT', warnings: [{ message: 'Left out for a holiday: Winter break.' }] },
      { change: 'ADDED' },
    ]);
    await ok(editClass(coordinator, series, longer));
    expect(await heldStarts(series)).toEqual(['01-04 10:00', '01-18 10:00', '01-25 10:00', '02-08 10:00']);

    await ok(editClass(coordinator, series, { slots: [slot('TUESDAY', '10:00')] }));
    expect(await heldStarts(series)).toEqual(['01-05 10:00', '01-12 10:00', '01-19 10:00', '01-26 10:00']);
    await ok(editClass(coordinator, series, { slots: [slot('MONDAY', '11:00')] }));
    expect(await heldStarts(series)).toEqual(['01-04 11:00', '01-18 11:00', '01-25 11:00', '02-08 11:00']);
  });

  test('lets a single meeting be booked or restored with a warning, which then follows its class', async () => {
    const { coordinator, teacher, batch } = await addStaffedBatch(school);
    const series = await addClass(coordinator, { batch, teacher });
    await addHoliday(coordinator, {});
    const warnings = [{ kind: 'HOLIDAY', message: 'That day is a holiday: Sample holiday.', blocks: false }];

    const single = classInput({
      batch,
      teacher,
      from: '2027-01-11',
      until: '2027-01-11',
      slots: [slot('MONDAY', '15:00')],
    });
    expect(await ok(coordinator.post('/api/classes/add/preview', single))).toMatchObject([{ warnings }]);
    expect(await heldStarts(await ok(coordinator.post('/api/classes/add', single)))).toEqual(['01-11 15:00']);

    const cancelled = series.meetings[1]!;
    expect(await ok(coordinator.get(`/api/meetings/${cancelled.id}/restore/preview`))).toMatchObject({
      warnings,
    });
    await ok(actOn(coordinator, cancelled, 'restore'));
    await ok(editClass(coordinator, series, { slots: [slot('MONDAY', '11:00')] }));
    expect(await heldStarts(series)).toContain('01-11 11:00');
  });

  test('restores on removal only what it cancelled, and what nothing else stands in the way of', async () => {
    const { coordinator, teacher, batch } = await addStaffedBatch(school);
    const slots = ['MONDAY', 'TUESDAY', 'WEDNESDAY', 'THURSDAY', 'FRIDAY'].map((weekday) =>
      slot(weekday, '10:00'),
    );
    const series = await addClass(coordinator, {
      batch,
      teacher,
      slots,
      from: '2027-01-11',
      until: '2027-01-15',
    });
    const [, ill, madeUp, taken] = series.meetings;
    await ok(actOn(coordinator, ill!, 'cancel'));
    const week = await addHoliday(coordinator, { until: '2027-01-15' });
    const friday = await addHoliday(coordinator, { from: '2027-01-15', until: '2027-01-15' });
    await ok(actOn(coordinator, madeUp!, 'make-up', { start: '2027-01-20T10:00:00Z' }));
    await addMeeting(coordinator, { batch, teacher, start: taken!.start });

    expect(await remove(coordinator, week)).toMatchObject({ restored: 1, notRestored: 3 });
    expect(await heldStarts(series)).toEqual(['01-11 10:00', '01-20 10:00']);
    await remove(coordinator, friday);
    expect(await heldStarts(series)).toEqual(['01-11 10:00', '01-15 10:00', '01-20 10:00']);

    await remove(coordinator, await addHoliday(coordinator, {}), false);
    expect(await heldStarts(series)).not.toContain('01-11 10:00');
    expect(await ok(coordinator.get(`/api/holidays?batchId=${batch.id}`))).toEqual([]);
  });

  test("restores nothing outside its batch's dates", async () => {
    const { coordinator, teacher, batch } = await addStaffedBatch(school);
    const series = await addClass(coordinator, { batch, teacher, until: '2027-01-18' });
    const holiday = await addHoliday(coordinator, { until: '2027-01-25' });
    await ok(editClass(coordinator, series, { until: '2027-01-25' }));
    await ok(coordinator.put('/api/batches/update', { id: batch.id, endDate: '2027-01-17' }));

    expect(await remove(coordinator, holiday)).toMatchObject({ restored: 1, notRestored: 1 });
    expect(await heldStarts(series)).toEqual(['01-04 10:00', '01-11 10:00']);
  });

  test('that takes the place of another gives its name to the meetings, and restores a lesson only once', async () => {
    const { coordinator, teacher, batch } = await addStaffedBatch(school);
    const series = await addClass(coordinator, { batch, teacher, until: '2027-01-11' });
    const day = await addHoliday(coordinator, {});
    await ok(actOn(coordinator, series.meetings[1]!, 'make-up', { start: '2027-01-13T10:00:00Z' }));
    const week = await addHoliday(coordinator, { name: 'Winter break', until: '2027-01-17' });
    await remove(coordinator, day);
    const notes = (await meetingsOf(coordinator, series)).map(({ note }) => note);
    expect(notes).toEqual([null, 'Winter break', 'Winter break']);

    expect(await remove(coordinator, week)).toMatchObject({ restored: 1, notRestored: 1 });
    expect(await heldStarts(series)).toEqual(['01-04 10:00', '01-11 10:00']);
  });

  test("restores to the class's teacher a meeting whose substitute has left", async () => {
    const { coordinator, teacher, batch } = await addStaffedBatch(school);
    const series = await addClass(coordinator, { batch, teacher });
    const substitute = await school.add('TEACHER');
    await ok(actOn(coordinator, series.meetings[1]!, 'cover', { teacherId: substitute.id }));
    const holiday = await addHoliday(coordinator, {});
    await school.root.graphql(`mutation { userDeactivate(id: "${substitute.id}") { id } }`);

    await remove(coordinator, holiday);
    const [, restored] = await meetingsOf(coordinator, series);
    expect(restored).toMatchObject({ status: 'SCHEDULED', teacher: { id: teacher.id }, substitute: false });
  });

  test('can be removed though several classes that left it out overlap on it', async () => {
    const { coordinator, teacher, batch } = await addStaffedBatch(school);
    const holiday = await addHoliday(coordinator, {});
    await addClass(coordinator, {
      batch,
      teacher,
      slots: [slot('MONDAY', '10:00', 240)],
      until: '2027-01-11',
    });
    for (const time of ['10:30', '12:00']) {
      await addClass(coordinator, { batch, teacher, slots: [slot('MONDAY', time)], from: '2027-01-11' });
    }
    expect(await remove(coordinator, holiday)).toMatchObject({ restored: 1, notRestored: 2 });
  });

  test("is a whole-day event in its students' feeds, and in nobody else's", async () => {
    const { coordinator, students } = await addStaffedBatch(school);
    await addHoliday(coordinator, { name: 'Spring, at last', until: '2027-01-12' });
    async function feedOf(owner: Client) {
      const { url } = await ok(owner.post('/api/feeds/own', {}));
      return (await fetch(new URL(new URL(url).pathname, school.url))).text();
    }
    const feed = await feedOf(students[0]);
    expect(feed).toContain('SUMMARY:Holiday: Spring\\, at last');
    expect(feed).toContain('DTSTART;VALUE=DATE:20270111\r\nDTEND;VALUE=DATE:20270113');
    expect(await feedOf(await school.add('STUDENT'))).not.toContain('Spring');
    expect(await feedOf(await school.add('COORDINATOR'))).not.toContain('Spring');
  });

  test('is refused backwards or for over 2 years', async () => {
    const until = (day: string) =>
      school.root.post('/api/holidays', { name: 'Sample', from: '2027-01-11', until: day });
    expect(await until('2027-01-10')).toMatchObject({
      status: 400,
      body: { message: 'The last day cannot be before 11-01-2027.' },
    });
    expect(await until('2029-01-12')).toMatchObject({
      status: 400,
      body: { message: 'Choose a range of at most 2 years.' },
    });
  });
});
