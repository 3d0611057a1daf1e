import { beforeAll, expect, test } from 'vitest';
import { ok, type Client } from '../../support/client';
import { addRecord } from '../../support/people';
import { importRoster } from '../../support/rosters';
import { useSchool, type Member } from '../../support/school';
import { openSummaries, summaryOf } from '../../support/summaries';
import { actOn, addBatch, addClass, slot } from '../../support/timetable';

const TODAY = '2027-01-13';
const school = useSchool({ now: `${TODAY}T12:00:00Z` });

type Student = { id: string; email: string };

let teacher: Member;
let hour = 10;
beforeAll(async () => void (teacher = await school.add('TEACHER')));

const edit = (by: Client, { id }: Student, change: object) => by.put(`/api/users/registration/${id}`, change);

/** Enrolled since 2020 in a class that met on 4 and 11 January, and is to meet on 18 and 25 January. */
async function addEnrolledStudent() {
  const student: Student = await addRecord(school, 'STUDENT');
  const batch = await addBatch(school.root, { students: [student] });
  const { meetings } = await addClass(school.root, {
    batch,
    teacher,
    slots: [slot('MONDAY', `${hour++}:00`)],
  });
  return { student, batch, meetings };
}

async function enrolmentsIn({ id }: { id: string }) {
  const query = 'query ($id: ID!) { batch(id: $id) { enrolments { id from until } } }';
  return (await school.root.graphql(query, { id })).batch.enrolments;
}

const countMails = async ({ id }: Student) =>
  (await ok(school.root.get(`/api/users/${id}/mails`))).totalCount;

test.each<[string, (student: Student) => ReturnType<Client['post']>]>([
  ['deactivated', ({ id }) => school.root.post(`/api/users/${id}/deactivate`)],
  ['deleted', ({ id }) => school.root.delete(`/api/users/${id}`)],
  ['anonymised', ({ id }) => school.root.post(`/api/users/${id}/anonymise`)],
  ['given the status Left', (student) => edit(school.root, student, { studentStatus: 'LEFT' })],
  ['imported as Left', ({ email }) => importRoster(school.root, `email,status\n${email},Left`)],
  ['no longer a student', (student) => edit(school.root, student, { roles: ['Guest'] })],
])('a student who is %s leaves today, keeps their past, and hears of no later meeting', async (_, leave) => {
  const { student, batch, meetings } = await addEnrolledStudent();
  const nextTerm = await addBatch(school.root, { students: [student], startDate: '2027-04-01' });

  await ok(leave(student));

  expect(await enrolmentsIn(batch)).toMatchObject([{ from: '2020-01-01', until: TODAY }]);
  expect(await enrolmentsIn(nextTerm)).toEqual([]);
  expect((await summaryOf(teacher, meetings[1])).attendance).toMatchObject([{ student: { id: student.id } }]);
  const before = await countMails(student);
  await ok(actOn(school.root, meetings[2], 'cancel'));
  expect(await countMails(student)).toBe(before);
});

test('an anonymised student has the status Left', async () => {
  const { id } = await addRecord(school, 'STUDENT');
  expect(await ok(school.root.post(`/api/users/${id}/anonymise`))).toMatchObject({ studentStatus: 'LEFT' });
});

test("a day in the past may be stated only by someone who manages the student's batches", async () => {
  const { student, batch, meetings } = await addEnrolledStudent();
  const deactivate = 'mutation ($id: ID!) { userDeactivate(id: $id, lastDay: "2027-01-05") { active } }';

  const outsider = await school.add('COORDINATOR');
  expect((await edit(outsider, student, { studentStatus: 'LEFT', lastDay: '2027-01-05' })).status).toBe(403);
  expect((await edit(school.root, student, { lastDay: '2027-01-05' })).body.fields).toHaveProperty('lastDay');
  await school.root.graphql(deactivate, { id: student.id });

  expect(await enrolmentsIn(batch)).toMatchObject([{ until: '2027-01-05' }]);
  expect((await summaryOf(teacher, meetings[1])).attendance).toEqual([]);
});

test('a student who has left is enrolled again only once their status is changed', async () => {
  const { student, batch } = await addEnrolledStudent();
  await ok(edit(school.root, student, { studentStatus: 'LEFT' }));
  const [{ id }] = await enrolmentsIn(batch);
  const reopen = () =>
    school.root.graphql('mutation ($id: ID!) { enrolmentUpdate(id: $id, input: { until: null }) { id } }', {
      id,
    });

  await expect(addBatch(school.root, { students: [student] })).rejects.toThrow(/has left/);
  await expect(reopen()).rejects.toThrow(/has left/);

  await ok(edit(school.root, student, { studentStatus: 'ACTIVE' }));
  await reopen();
  expect(await enrolmentsIn(batch)).toMatchObject([{ until: null }]);
});

test('a student who gives notice is on the register through their last day, and not after it', async () => {
  const { student, meetings } = await addEnrolledStudent();
  await ok(edit(school.root, student, { studentStatus: 'LEFT', lastDay: '2027-01-18' }));

  await school.travelTo('2027-01-26T00:00:00Z');
  await openSummaries(school);

  expect((await summaryOf(teacher, meetings[2])).attendance).toHaveLength(1);
  expect((await summaryOf(teacher, meetings[3])).attendance).toEqual([]);
});
