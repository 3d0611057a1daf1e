import { beforeAll, expect, test } from 'vitest';
import { ok } from '../support/client';
import { addGuardian } from '../support/families';
import type { HasId } from '../support/replies';
import { importRoster } from '../support/rosters';
import { useSchool, type Member } from '../support/school';
import { addClass, addStaffedBatch } from '../support/timetable';
import { watchLive } from '../support/watch';

const school = useSchool();
const RECORD_EVENTS = 'subscription { recordEvents { __typename ... on RecordsChanged { kind } } }';

let people: Record<
  'coordinator' | 'accountant' | 'teacher' | 'student' | 'guardian' | 'otherTeacher' | 'otherStudent',
  Member
>;
let batch: HasId;

const mutate = (field: string) => school.root.graphql(`mutation { ${field} { __typename } }`);

beforeAll(async () => {
  const staffed = await addStaffedBatch(school);
  const { coordinator, teacher, students } = staffed;
  batch = staffed.batch;
  await addClass(coordinator, { batch, teacher, until: '2027-02-08' });
  people = {
    coordinator,
    accountant: await school.add('ACCOUNTANT'),
    teacher,
    student: students[0],
    guardian: await addGuardian(school, [students[0]]),
    otherTeacher: await school.add('TEACHER'),
    otherStudent: await school.add('STUDENT'),
  };
});

/** Who got an event of this kind. A change of the settings, which reaches everyone, marks the end. */
async function whoHears(kind: string, action: () => Promise<unknown>) {
  const streams = await Promise.all(Object.values(people).map((member) => watchLive(member, RECORD_EVENTS)));
  await action();
  await mutate('schoolUpdate(input: {})');
  const heard = await Promise.all(streams.map((stream) => stream.until((event) => event.kind === 'SCHOOL')));
  return Object.keys(people).filter((_name, index) => heard[index]!.some((event) => event.kind === kind));
}

const edit = (member: HasId, input: string) => () =>
  mutate(`userUpdate(id: "${member.id}", input: { ${input} })`);

test("a person's details reach only those who can read them", async () => {
  expect(await whoHears('PERSON', edit(people.student, 'phone: "555 0100"'))).toEqual([
    'coordinator',
    'accountant',
    'student',
    'guardian',
  ]);
  expect(await whoHears('PERSON', edit(people.teacher, 'phone: "555 0101"'))).toEqual([
    'coordinator',
    'teacher',
  ]);
});

test('a new name and a roster reach the batch and its overseers, and no outsider', async () => {
  const insiders = ['coordinator', 'accountant', 'teacher', 'student', 'guardian'];
  expect(await whoHears('PERSON_NAME', edit(people.teacher, 'name: "Sample renamed"'))).toEqual(insiders);
  expect(await whoHears('PERSON_NAME', edit(people.teacher, 'name: "Sample renamed"'))).toEqual([]);

  const { id } = await school.add('STUDENT');
  const enrol = () => mutate(`batchEnrol(id: "${batch.id}", input: { studentIds: ["${id}"] })`);
  expect(await whoHears('BATCH', enrol)).toEqual(insiders);
});

test('an import sends a few small events, not one for each row', async () => {
  const stream = await watchLive(people.coordinator, RECORD_EVENTS);
  const rows = Array.from({ length: 300 }, (_, index) => `Sample ${index},imported${index}@example.com`);
  await ok(importRoster(school.root, ['name,email', ...rows].join('\n')));
  await mutate('schoolUpdate(input: {})');

  const events = await stream.until((event) => event.kind === 'SCHOOL');
  const count = events.filter((event) => event.kind === 'PERSON').length;
  expect(count).toBeGreaterThan(0);
  expect(count).toBeLessThan(10);
  const audiences = await school.db
    .selectFrom('events')
    .select('userIds')
    .where('stream', '=', 'record')
    .execute();
  expect(Math.max(...audiences.map(({ userIds }) => userIds?.length ?? 0))).toBeLessThan(20);
});
