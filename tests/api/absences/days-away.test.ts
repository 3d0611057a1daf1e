import { beforeEach, expect, test } from 'vitest';
import { reportAbsence, reportDays } from '../../support/absences';
import { ok } from '../../support/client';
import type { HasId } from '../../support/replies';
import { DEFAULT_NOW, useSchool } from '../../support/school';
import { actOn, addBatch, addClass, addMeeting, editClass, slot } from '../../support/timetable';
import { addLessons } from './lessons';

const school = useSchool();
beforeEach(() => school.travelTo(DEFAULT_NOW));

const idsOf = (meetings: HasId[]) => meetings.map(({ id }) => id);
const missed = (absences: { meetingId: string }[]) => absences.map(({ meetingId }) => meetingId);

test('days away cancel the lessons on them, and withdrawing restores those that have not started', async () => {
  const { child, parent, meetings, statuses } = await addLessons(school, 'alone');
  const period = await ok(reportDays(parent, child, '2027-01-04', '2027-01-18'));
  expect(period.meetingCount).toBe(3);
  expect(await statuses()).toEqual(['CANCELLED', 'CANCELLED', 'CANCELLED', 'SCHEDULED']);

  await school.travelTo('2027-01-05T00:00:00Z');
  await ok(parent.delete(`/api/absences/periods/${period.id}`));
  expect(await statuses()).toEqual(['CANCELLED', 'SCHEDULED', 'SCHEDULED', 'SCHEDULED']);
  expect(missed((await ok(parent.get('/api/absences'))).nodes)).toEqual([meetings[0].id]);
  expect(await ok(parent.get('/api/absences/periods'))).toEqual([]);
});

test("the days are the student's own", async () => {
  const { child, meetings, absences } = await addLessons(school, 'group', { timeZone: 'Pacific/Kiritimati' });
  await ok(reportDays(child, child, '2027-01-05', '2027-01-11'));
  expect(missed(await absences())).toEqual([meetings[0].id]);
});

test('a meeting that is booked or moved into the days is missed but not cancelled, until it moves out', async () => {
  const { coordinator, teacher, batch, child, meetings, absences, statuses } = await addLessons(
    school,
    'alone',
  );
  await ok(reportDays(child, child, '2027-01-05', '2027-01-08'));
  const extra = await addMeeting(coordinator, { batch, teacher, start: '2027-01-07T10:00:00Z' });
  await ok(actOn(coordinator, meetings[0], 'reschedule', { start: '2027-01-06T10:00:00Z' }));
  expect(missed(await absences())).toEqual(idsOf([meetings[0], extra]));
  expect((await statuses())[0]).toBe('RESCHEDULED');

  await ok(actOn(coordinator, meetings[0], 'reschedule', { start: '2027-01-09T10:00:00Z' }));
  expect(missed(await absences())).toEqual([extra.id]);
});

test('one lesson can be taken back, and an edit to the class keeps it so', async () => {
  const { coordinator, series, child, meetings, absences } = await addLessons(school, 'group');
  await ok(reportDays(child, child, '2027-01-04', '2027-01-25'));
  await ok(child.delete(`/api/absences/${(await absences())[0].id}`));
  await ok(editClass(coordinator, series, { slots: [slot('MONDAY', '15:00')], until: '2027-01-18' }));
  expect(missed(await absences())).toEqual(idsOf(meetings.slice(1, 3)));
});

test('the days reach a batch that the student joins, and let go of one that they leave', async () => {
  const { child, meetings, absences } = await addLessons(school, 'group');
  await ok(reportDays(child, child, '2027-01-04', '2027-01-05'));
  const batch = await addBatch(school.root);
  const teacher = await school.add('TEACHER');
  const other = await addMeeting(school.root, { batch, teacher, start: '2027-01-05T10:00:00Z' });

  await ok(school.root.post(`/api/batches/${batch.id}/enrolments`, { studentIds: [child.id] }));
  const [enrolment] = await ok(school.root.get(`/api/batches/enrolments?ids=${batch.id}`));
  expect(missed(await absences())).toEqual(idsOf([meetings[0], other]));
  await ok(school.root.put(`/api/enrolments/${enrolment.id}`, { until: '2027-01-04' }));
  expect(missed(await absences())).toEqual([meetings[0].id]);
});

test('withdrawing days leaves what was reported apart from them', async () => {
  const { child, meetings, absences } = await addLessons(school, 'group');
  await ok(reportAbsence(child, meetings[0], child));
  const earlier = await ok(reportDays(child, child, '2027-01-04', '2027-01-18'));
  await ok(reportDays(child, child, '2027-01-18', '2027-01-25'));
  await ok(child.delete(`/api/absences/periods/${earlier.id}`));
  expect(missed(await absences())).toEqual(idsOf([meetings[0], meetings[2], meetings[3]]));
});

test('a coordinator reports and withdraws for their own batches only', async () => {
  const { coordinator, child, meetings, absences } = await addLessons(school, 'group');
  const batch = await addBatch(school.root, { students: [child] });
  await addClass(school.root, {
    batch,
    teacher: await school.add('TEACHER'),
    slots: [slot('TUESDAY', '10:00')],
  });

  expect((await ok(reportDays(coordinator, child, '2027-01-04', '2027-01-05'))).everyBatch).toBe(false);
  expect(missed(await absences())).toEqual([meetings[0].id]);
  const familys = await ok(reportDays(child, child, '2027-01-04', '2027-01-05'));
  expect(await absences()).toHaveLength(2);
  expect((await coordinator.delete(`/api/absences/periods/${familys.id}`)).status).toBe(403);
});

test('days that make no sense are refused by field, and so is another child', async () => {
  const { child, classmate, parent } = await addLessons(school, 'group');
  await ok(reportDays(parent, child, '2027-01-04', '2027-01-08'));
  for (const [from, until, field] of [
    ['2027-01-12', '2027-01-11', 'until'],
    ['2026-12-01', '2026-12-29', 'until'],
    ['2027-01-01', '2027-06-01', 'until'],
    ['2029-01-01', '2029-01-02', 'from'],
    ['2027-01-05', '2027-01-06', 'from'],
  ] as const) {
    expect((await reportDays(parent, child, from, until)).body).toMatchObject({
      fields: { [field]: expect.any(String) },
    });
  }
  expect((await reportDays(parent, classmate, '2027-01-04')).status).toBe(403);
  expect(await ok(classmate.get(`/api/absences/periods?studentId=${child.id}`))).toEqual([]);
});
