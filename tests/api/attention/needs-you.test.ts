import { beforeEach, expect, test } from 'vitest';
import { reportAbsence, reportDays } from '../../support/absences';
import { ok, type Client } from '../../support/client';
import { DEFAULT_NOW, useSchool } from '../../support/school';
import { openSummaries, submitSummary } from '../../support/summaries';
import { actOn, addBatch, addMeeting, addStaffedBatch, editClass } from '../../support/timetable';
import { watchLive } from '../../support/watch';
import { addLessons } from '../absences/lessons';

const school = useSchool();
beforeEach(() => school.travelTo(DEFAULT_NOW));

async function itemsOf(viewer: Client, kind: string, more = '') {
  const groups = await ok(viewer.get(`/api/attention?kind=${kind}${more}`));
  return groups.flatMap((group) => group.items);
}

test('absences are counted in full, listed in part, and only for their own coordinator', async () => {
  const { coordinator, child, classmate, meetings } = await addLessons(school, 'group');
  await ok(reportDays(child, child, '2027-01-04', '2027-01-18'));
  await ok(reportAbsence(classmate, meetings[0], classmate));

  const { attention } = await coordinator.graphql(
    '{ attention(perKind: 3) { kind totalCount items { start detail } } }',
  );
  expect(attention).toMatchObject([{ kind: 'ABSENCE', totalCount: 4 }]);
  expect(attention[0].items.map(({ detail }) => detail).sort()).toEqual([
    'Illness, nobody is coming',
    'Travel',
    'Travel, nobody is coming',
  ]);
  expect(await itemsOf(coordinator, 'ABSENCE', `&studentId=${classmate.id}`)).toHaveLength(1);
  expect(await ok((await school.add('COORDINATOR')).get('/api/attention'))).toEqual([]);
});

test('a lesson that an absence cancelled says so, until a new classmate brings it back', async () => {
  const { coordinator, batch, child, classmate, meetings } = await addLessons(school, 'alone');
  await ok(reportAbsence(child, meetings[0], child));
  expect(await itemsOf(coordinator, 'ABSENCE')).toMatchObject([{ detail: 'Illness, class cancelled' }]);
  const inGerman = await coordinator.send('GET', '/api/attention?kind=ABSENCE', {
    headers: { 'accept-language': 'de' },
  });
  expect(inGerman.body).toMatchObject([{ items: [{ detail: 'Krankheit, Termin abgesagt' }] }]);
  await ok(coordinator.post(`/api/batches/${batch.id}/enrolments`, { studentIds: [classmate.id] }));
  expect(await itemsOf(coordinator, 'ABSENCE')).toMatchObject([{ detail: 'Illness' }]);
});

test("a teacher's leaving shows at once as cover", async () => {
  const { coordinator, teacher } = await addLessons(school, 'group');
  const records = await watchLive(
    coordinator,
    'subscription { recordEvents { __typename ... on RecordsChanged { kind } } }',
  );
  await school.root.graphql('mutation ($id: ID!) { userDeactivate(id: $id) { id } }', { id: teacher.id });
  await records.until((event) => event.kind === 'ATTENTION');
  expect(await itemsOf(coordinator, 'COVER')).toHaveLength(4);
});

test('a make-up is owed until it is booked, but not for a holiday or a late absence', async () => {
  const { coordinator, child, classmate, meetings } = await addLessons(school, 'alone');
  await school.travelTo('2027-01-04T08:00:00Z');
  await ok(reportAbsence(child, meetings[0], child));
  await ok(reportAbsence(child, meetings[1], child));
  await ok(actOn(coordinator, meetings[2], 'cancel', { reasonId: 'school-holiday' }));
  await ok(actOn(coordinator, meetings[3], 'cancel', { reasonId: 'teacher-illness' }));
  const owed = async (student = child) =>
    (await itemsOf(coordinator, 'MAKE_UP', `&studentId=${student.id}`)).map(({ meetingId }) => meetingId);
  expect(await owed()).toEqual([meetings[1].id, meetings[3].id]);
  expect(await owed(classmate)).toEqual([]);

  const makeUp = await ok(actOn(coordinator, meetings[1], 'make-up', { start: '2027-01-13T10:00:00Z' }));
  expect(await owed()).toEqual([meetings[3].id]);
  await ok(actOn(coordinator, makeUp, 'cancel'));
  expect(await owed()).toEqual([meetings[1].id, meetings[3].id]);
});

test('overdue summaries, and a student absent twice running, are listed until that changes', async () => {
  const { coordinator, teacher, child, classmate, meetings } = await addLessons(school, 'group');
  await school.travelTo('2027-01-18T12:00:00Z');
  await openSummaries(school);
  expect(await itemsOf(coordinator, 'OVERDUE_SUMMARY')).toMatchObject([
    { meetingId: meetings[0].id, summaryId: expect.any(String) },
    { meetingId: meetings[1].id },
  ]);

  await submitSummary(teacher, meetings[0], {
    presences: { [child.id]: 'ABSENT', [classmate.id]: 'ABSENT' },
  });
  expect(await itemsOf(coordinator, 'ABSENT_TWICE')).toEqual([]);
  await submitSummary(teacher, meetings[1], {
    presences: { [child.id]: 'ABSENT', [classmate.id]: 'EXCUSED' },
  });
  expect(await itemsOf(coordinator, 'OVERDUE_SUMMARY')).toEqual([]);
  expect(await itemsOf(coordinator, 'ABSENT_TWICE')).toMatchObject([
    { student: { id: child.id }, meetingId: meetings[1].id },
  ]);
  await submitSummary(teacher, meetings[2]);
  expect(await itemsOf(coordinator, 'ABSENT_TWICE')).toEqual([]);
});

test('a trial is listed from its end until its student joins a batch', async () => {
  const { coordinator, teacher, students, batch } = await addStaffedBatch(school, { category: 'TRIAL' });
  await addMeeting(coordinator, { batch, teacher, start: '2027-01-04T10:00:00Z' });
  expect(await ok(coordinator.get('/api/attention'))).toEqual([]);
  await school.travelTo('2027-01-04T11:30:00Z');
  expect(await itemsOf(coordinator, 'TRIAL_HELD')).toHaveLength(2);
  await addBatch(school.root, { students: [students[0]], startDate: '2027-01-11' });
  expect(await itemsOf(coordinator, 'TRIAL_HELD')).toMatchObject([{ student: { id: students[1].id } }]);
});

test('a class is listed from a fortnight before its last day, until it is extended', async () => {
  const { coordinator, series } = await addLessons(school, 'group');
  await school.travelTo('2027-01-10T12:00:00Z');
  expect(await itemsOf(coordinator, 'CLASS_ENDING')).toEqual([]);
  await school.travelTo('2027-01-11T12:00:00Z');
  expect(await itemsOf(coordinator, 'CLASS_ENDING')).toMatchObject([
    { classId: series.id, detail: 'Ends 25-01-2027' },
  ]);
  await ok(editClass(coordinator, series, { until: '2027-03-29' }));
  expect(await itemsOf(coordinator, 'CLASS_ENDING')).toEqual([]);
});
