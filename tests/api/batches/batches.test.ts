import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { enrolStudents } from '../../../api/features/batches/enrolments';
import { readSchool } from '../../../api/features/school/queries';
import { transact } from '../../../api/platform/actions/transaction';
import { ok } from '../../support/client';
import type { HasId } from '../../support/replies';
import { useSchool } from '../../support/school';
import { submitSummary } from '../../support/summaries';
import {
  addBatch,
  addClass,
  addStaffedBatch,
  classInput,
  editClass,
  meetingsOf,
  startsOf,
  watchCalendar,
  BEFORE_SAMPLE_CLASS,
} from '../../support/timetable';

const school = useSchool({ now: BEFORE_SAMPLE_CLASS });

const enrolmentsOf = ({ id }: HasId) => ok(school.root.get(`/api/batches/enrolments?ids=${id}`));
const enrolmentOf = async (batch: HasId, student: HasId) =>
  (await enrolmentsOf(batch)).find((enrolment) => enrolment.student.id === student.id)!;
const update = ({ id }: HasId, edit: object) => school.root.put('/api/batches/update', { id, ...edit });

async function enrolInBulk(batch: HasId, students: { id: string }[]) {
  const actor = {
    id: school.root.id,
    name: 'Root',
    roles: ['ROOT_ADMIN' as const],
    timeZone: 'UTC',
    wardIds: [],
    school: await readSchool(school.db),
  };
  const places = students.map(({ id }) => ({ batchId: batch.id, studentId: id }));
  return transact(school.api.services, (tx) => enrolStudents(tx, actor, places));
}

test('a new batch has its people, each once, enrolled from its first day', async () => {
  const [coordinator, student] = [await school.add('COORDINATOR'), await school.add('STUDENT')];
  const input = {
    name: ' Grade 7 ',
    coordinatorIds: [coordinator.id],
    studentIds: [student.id, student.id],
    timeZone: 'Asia/Dubai',
    startDate: '2027-01-04',
  };
  const { batchCreate } = await coordinator.graphql(
    `mutation ($input: BatchCreateInput!) {
      batchCreate(input: $input) { name category canManage coordinators { id } students { id } enrolments { from until } }
    }`,
    { input },
  );
  expect(batchCreate).toEqual({
    name: 'Grade 7',
    category: 'GROUP',
    canManage: true,
    coordinators: [{ id: coordinator.id }],
    students: [{ id: student.id }],
    enrolments: [{ from: '2027-01-04', until: null }],
  });
});

test('a wrong person, zone or date is refused on its field, and no batch is left behind', async () => {
  const teacher = await school.add('TEACHER');
  const sound = {
    name: 'Half saved',
    coordinatorIds: [],
    studentIds: [],
    timeZone: 'UTC',
    startDate: '2027-01-04',
  };
  const wrong = {
    studentIds: [teacher.id],
    coordinatorIds: [teacher.id],
    timeZone: '+04:00',
    endDate: '2027-01-03',
    startDate: '04-01-2027',
  };
  for (const [field, value] of Object.entries(wrong)) {
    const { body } = await school.root.post('/api/batches/add', { ...sound, [field]: value });
    expect(Object.keys(body.fields)).toEqual([field]);
  }
  expect((await ok(school.root.get('/api/batches?search=Half'))).totalCount).toBe(0);
});

test('a student who leaves keeps their past meetings, and loses the batch and its link', async () => {
  const { coordinator, teacher, students, batch } = await addStaffedBatch(school);
  const [leaver, stayer] = students;
  await addClass(coordinator, {
    batch,
    teacher,
    from: '2026-12-28',
    joinLink: 'https://meet.example.com/sample',
  });
  await ok(
    coordinator.put(`/api/enrolments/${(await enrolmentOf(batch, leaver)).id}`, { until: '2026-12-29' }),
  );

  expect(
    await leaver.graphql(`{
      batches { totalCount }
      meetings(from: "2026-12-01T00:00:00Z", to: "2027-02-01T00:00:00Z") {
        start joinLink class { id } batch { students { id } classes { id } }
      }
    }`),
  ).toEqual({
    batches: { totalCount: 0 },
    meetings: [
      {
        start: '2026-12-28T10:00:00.000Z',
        joinLink: null,
        class: null,
        batch: { students: [], classes: [] },
      },
    ],
  });
  expect(
    await stayer.graphql(`{ batch(id: "${batch.id}") { students { id } enrolments { student { id } } } }`),
  ).toEqual({
    batch: { students: [{ id: stayer.id }], enrolments: [{ student: { id: stayer.id } }] },
  });
});

test('a student may come back, but not be enrolled twice on one day', async () => {
  const { coordinator, students, batch } = await addStaffedBatch(school);
  const [student] = students;
  const enrol = (from: string) =>
    coordinator.post(`/api/batches/${batch.id}/enrolments`, { studentIds: [student.id], from });
  const first = await enrolmentOf(batch, student);
  await ok(coordinator.put(`/api/enrolments/${first.id}`, { until: '2027-01-10' }));

  expect((await enrol('2027-01-10')).body).toMatchObject({
    code: 'CONFLICT',
    fields: { studentIds: expect.stringContaining(student.name) },
  });
  await ok(enrol('2027-01-11'));
  expect((await coordinator.put(`/api/enrolments/${first.id}`, { until: null })).status).toBe(409);
  await ok(coordinator.delete(`/api/enrolments/${first.id}`));
  expect(await enrolmentOf(batch, student)).toMatchObject({ from: '2027-01-11' });
});

test('an enrolment with attendance cannot be deleted', async () => {
  const { coordinator, teacher, students, batch } = await addStaffedBatch(school);
  const { meetings } = await addClass(coordinator, { batch, teacher, from: '2026-12-28' });
  await submitSummary(teacher, meetings[0]);
  const { body } = await coordinator.delete(`/api/enrolments/${(await enrolmentOf(batch, students[0])).id}`);
  expect(body).toMatchObject({ code: 'CONFLICT', message: expect.stringContaining('last day') });
});

test('a teacher who hands over a class keeps the batch only until their last meeting', async () => {
  const { coordinator, teacher, batch } = await addStaffedBatch(school);
  const series = await addClass(coordinator, { batch, teacher, from: '2026-12-28' });
  const teacherId = (await school.add('TEACHER')).id;
  const seesBatch = async () => (await teacher.get(`/api/batches/get?id=${batch.id}`)).status === 200;

  await ok(editClass(coordinator, series, { teacherId, effectiveFrom: '2027-01-11' }));
  expect(await seesBatch()).toBe(true);
  await ok(editClass(coordinator, series, { teacherId }));
  expect(await seesBatch()).toBe(false);
  expect(startsOf(await meetingsOf(teacher, series))).toEqual(['12-28 10:00']);
});

test("a batch's dates must hold its meetings, and an earlier start takes its first students along", async () => {
  const { coordinator, teacher, batch } = await addStaffedBatch(school, { startDate: '2027-01-01' });
  await addClass(coordinator, { batch, teacher });

  expect((await update(batch, { startDate: '2027-01-05' })).body.fields).toHaveProperty('startDate');
  expect((await update(batch, { endDate: '2027-01-24' })).body.fields).toHaveProperty('endDate');
  await ok(update(batch, { startDate: '2026-12-01', endDate: '2027-01-25' }));
  expect((await enrolmentsOf(batch)).map(({ from }) => from)).toEqual(['2026-12-01', '2026-12-01']);
});

test("a batch's new name reaches the calendars that show it", async () => {
  const { coordinator, teacher, batch } = await addStaffedBatch(school);
  await addClass(coordinator, { batch, teacher });
  const stream = await watchCalendar(teacher);
  await ok(update(batch, { name: 'Renamed' }));
  expect((await stream.next('MeetingsChanged')).changedIds).toHaveLength(4);
});

test('a coordinator who is replaced can no longer change the batch', async () => {
  const { coordinator, batch } = await addStaffedBatch(school);
  const successor = await school.add('COORDINATOR');
  await ok(coordinator.put('/api/batches/update', { id: batch.id, coordinatorIds: [successor.id] }));
  expect((await coordinator.put('/api/batches/update', { id: batch.id, name: 'Mine' })).status).toBe(403);
  expect((await successor.put('/api/batches/update', { id: batch.id, name: 'Mine' })).status).toBe(200);
});

test('deleting removes a batch without classes, and archives one with them', async () => {
  const { coordinator, teacher, students, batch } = await addStaffedBatch(school);
  const remove = ({ id }: HasId) => ok(school.root.delete(`/api/batches/delete?id=${id}`));
  expect(await remove(await addBatch(school.root, { students: [...students] }))).toMatchObject({
    deleted: true,
  });

  const series = await addClass(coordinator, { batch, teacher, from: '2026-12-28' });
  expect(await remove(batch)).toMatchObject({ deleted: false, message: expect.stringContaining('archived') });
  expect(startsOf(await meetingsOf(coordinator, series))).toEqual(['12-28 10:00']);
  expect((await ok(teacher.get('/api/batches?archived=false'))).nodes).toEqual([]);

  const addAnother = async () =>
    (await coordinator.post('/api/classes/add', classInput({ batch, teacher }))).status;
  expect(await addAnother()).toBe(409);
  await ok(update(batch, { archived: false }));
  expect(await addAnother()).toBe(200);
});

test('enrolling in bulk skips those already in, and stops whole at 500 to a batch', async () => {
  const { rows } = await sql<{ id: string }>`
    insert into users (name, roles, time_zone, created_at)
    select 'Sample student ' || number, '{STUDENT}', 'UTC', now() from generate_series(1, 501) as number returning id
  `.execute(school.db);
  const batch = await addBatch(school.root, { students: rows.slice(0, 10) });
  const enrol = (students: { id: string }[]) => enrolInBulk(batch, students);

  await expect(enrol(rows)).rejects.toThrow('more than 500 students');
  expect(await enrol(rows.slice(0, 500))).toBe(490);
  expect(await enrolmentsOf(batch)).toHaveLength(500);
});

test('enrolling in bulk gives nobody a meeting of a locked period', async () => {
  const { coordinator, teacher, batch } = await addStaffedBatch(school, { endDate: '2026-11-30' });
  await addClass(coordinator, { batch, teacher, from: '2026-11-23', until: '2026-11-30' });
  const lock = (lockedThrough: string | null) =>
    school.db.updateTable('school').set({ lockedThrough }).execute();
  await lock('2026-11-30');
  onTestFinished(async () => void (await lock(null)));

  await expect(enrolInBulk(batch, [await school.add('STUDENT')])).rejects.toThrow('is locked');
  expect(await enrolmentsOf(batch)).toHaveLength(2);
});

test('a teacher whose class was archived is not told who joins the batch afterwards', async () => {
  const { coordinator, teacher, batch } = await addStaffedBatch(school);
  const series = await addClass(coordinator, { batch, teacher, from: '2026-12-28' });
  await ok(coordinator.delete(`/api/classes/delete?id=${series.id}`));
  const newcomer = await school.add('STUDENT');
  await enrolInBulk(batch, [newcomer]);

  const [roster] = await ok(teacher.get(`/api/batches/rosters?ids=${batch.id}`));
  expect(roster.students).toHaveLength(2);
  expect(await ok(teacher.get(`/api/batches/enrolments?ids=${batch.id}`))).toEqual([]);
  expect(startsOf(await meetingsOf(teacher, series))).toEqual(['12-28 10:00']);
});

test.each(['US/Pacific-New', 'Canada/East-Saskatchewan', 'SystemV/EST5EDT'])(
  'the withdrawn zone %s is refused on its field',
  async (timeZone) => {
    const { body } = await update(await addBatch(school.root), { timeZone });
    expect(Object.keys(body.fields)).toEqual(['timeZone']);
  },
);
