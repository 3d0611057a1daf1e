import { expect, test } from 'vitest';
import { storePeople } from '../../../api/features/roster/actions';
import { readEntries } from '../../../api/features/roster/entries';
import { planImport } from '../../../api/features/roster/plan';
import { readRoster } from '../../../api/features/roster/read-roster';
import { readSchool } from '../../../api/features/school/queries';
import type { Actor } from '../../../api/platform/access/permissions';
import { transact } from '../../../api/platform/actions/transaction';
import { ok, type Client, type Answer } from '../../support/client';
import { importRoster, sampleRoster } from '../../support/rosters';
import { PASSWORD, useSchool, type Member } from '../../support/school';
import { addBatch } from '../../support/timetable';

const school = useSchool();

async function rowsOf(by: Client, file: string | Buffer, query?: string) {
  return (await ok(importRoster(by, file, query))).rows;
}

const outcomes = (rows: { outcome: string }[]) => rows.map((row) => row.outcome);
const refusal = (message: RegExp) => ({ outcome: 'refused', message: expect.stringMatching(message) });

async function find(search: string) {
  const query = `query ($search: String) {
    users(search: $search) { nodes { id name email roles phone externalId timeZone country guardianEmail } }
  }`;
  return (await school.root.graphql(query, { search })).users.nodes;
}

async function studentsOf({ id }: { id: string }) {
  const { batch } = await school.root.graphql('query ($id: ID!) { batch(id: $id) { students { name } } }', {
    id,
  });
  return batch.students.map((student) => student.name);
}

const signIn = (email: string) =>
  school.visitor().post('/api/authentication/login', { email, password: PASSWORD });
const mailsTo = (address: string) =>
  school.db.selectFrom('mails').select('subject').where('address', '=', address).execute();

test('a dry run reports what the import then does, and a second import changes nothing', async () => {
  const batch = await addBatch(school.root, { name: 'Sample cohort' });
  const file = sampleRoster('by-hand.csv');

  const preview = await rowsOf(school.root, file, 'role=student&dryRun=true');
  expect(preview).toMatchObject([
    { line: 4, outcome: 'created', name: 'Zoé Šample', email: 'zoe@example.com' },
    { line: 6, outcome: 'created', message: 'Added as Student. Joins Sample cohort.' },
    { line: 7, outcome: 'created', message: 'Added as Super teacher.' },
  ]);
  expect(await find('zoe@')).toEqual([]);

  expect(await rowsOf(school.root, file)).toEqual(preview);
  expect(await find('zoe@')).toMatchObject([
    { roles: ['STUDENT'], phone: '+971 50 000 0001', guardianEmail: 'home1@example.com' },
  ]);
  expect(await studentsOf(batch)).toEqual(['Liam O’Sample', 'Zoé Šample']);
  expect(outcomes(await rowsOf(school.root, file))).toEqual(['unchanged', 'unchanged', 'unchanged']);
});

test('another export of the same people adds to what is known, clears nothing and sets no password', async () => {
  await rowsOf(school.root, sampleRoster('by-hand.csv'));
  const { rows, notes } = await ok(importRoster(school.root, sampleRoster('moodle.csv'), ''));

  expect(rows[0]).toMatchObject({
    outcome: 'updated',
    message: expect.stringContaining('New country, time zone.'),
  });
  expect(notes).toEqual(['These columns are not read: password.']);
  expect(await find('zoe@')).toMatchObject([
    { country: 'DE', timeZone: 'Europe/Berlin', phone: '+971 50 000 0001' },
  ]);
  expect(await find('asha@')).toMatchObject([{ roles: ['SUPER_TEACHER'] }]);
  expect((await signIn('zoe@example.com')).status).toBe(401);
});

test('bad lines are refused one by one, and the good ones are stored', async () => {
  const file = `name,email,role
    One,S1@Example.com,
    One again,s1@example.com,
    Two,not an address,
    ,nameless@example.com,
    Three,,
    Four,,teacher
    Five,five@example.com,janitor
    ${'x'.repeat(201)},long@example.com,`;

  expect(await rowsOf(school.root, file)).toMatchObject([
    { outcome: 'created', email: 's1@example.com' },
    refusal(/line 2 has the same email/),
    refusal(/not an email address/),
    refusal(/name is missing/),
    refusal(/needs an external id/),
    refusal(/Only a student/),
    refusal(/janitor/),
    refusal(/200 characters/),
  ]);
  expect(await find('s1@')).toMatchObject([{ name: 'One' }]);
});

test('without a matching address the external id decides, but never hands an account to someone else', async () => {
  const header = 'id,name,email\n';
  await rowsOf(school.root, `${header}007,Young Sample,\n008,Older Sample,older@example.com`);
  expect(outcomes(await rowsOf(school.root, `${header}007,Young Sample,`))).toEqual(['unchanged']);

  const coordinator = await school.add('COORDINATOR');
  const moved = `${header}008,Older Sample,moved@example.com`;
  expect(await rowsOf(coordinator, moved)).toMatchObject([refusal(/Only an admin/)]);
  expect(
    await rowsOf(
      school.root,
      `${header}008,A Stranger,stranger@example.com\n007,Older Sample,older@example.com`,
    ),
  ).toMatchObject([refusal(/belongs to Older Sample/), refusal(/belongs to Young Sample/)]);
  expect(await rowsOf(school.root, moved)).toMatchObject([{ outcome: 'updated', warning: true }]);
  expect(await find('Older Sample')).toMatchObject([{ email: 'moved@example.com', externalId: '008' }]);
});

test('an import gives only roles that its importer may give, never an admin role, and takes none away', async () => {
  const [coordinator, admin] = [await school.add('COORDINATOR'), await school.add('ADMIN')];
  const teacher = await school.add('TEACHER');
  const header = 'name,email,role\n';

  expect(
    await rowsOf(school.root, `${header}A,a1@example.com,Root_admin\nB,a2@example.com,`, 'role=admin'),
  ).toMatchObject([refusal(/never gives an admin role/), refusal(/never gives an admin role/)]);
  expect(
    await rowsOf(coordinator, `${header}T,t1@example.com,teacher\nRenamed,${teacher.email},`),
  ).toMatchObject([refusal(/cannot give the role Teacher/), refusal(/may not edit/)]);
  expect(
    await rowsOf(admin, `${header}Me,${admin.email},accountant\n,${teacher.email},coordinator`),
  ).toMatchObject([refusal(/may not edit/), { outcome: 'updated', name: teacher.name }]);
  expect(await find(teacher.email)).toMatchObject([
    { name: teacher.name, roles: ['COORDINATOR', 'TEACHER'] },
  ]);
  expect((await importRoster(admin, `${header}A,a@example.com,`, 'role=wizard')).status).toBe(400);
});

test('half a name does not replace the whole of it', async () => {
  const { email } = await school.add('STUDENT', { name: 'Whole Name' });
  const rows = await rowsOf(school.root, `first name,last name,email\n,Name,${email}`);
  expect(rows).toMatchObject([{ outcome: 'unchanged', name: 'Whole Name' }]);
});

test('a deactivated person stays so', async () => {
  const { id, email } = await school.add('STUDENT');
  await school.root.graphql('mutation ($id: ID!) { userDeactivate(id: $id) { id } }', { id });
  expect(await rowsOf(school.root, `name,email\nBack,${email}`)).toMatchObject([refusal(/deactivated/)]);
});

test("registering someone else's address first gains nothing from their import", async () => {
  const email = 'claimed@example.com';
  const impostor = school.visitor();
  await ok(impostor.post('/api/users/registration', { name: 'Impostor', email, password: PASSWORD }));

  expect(await rowsOf(school.root, `name,email\nReal Teacher,${email}`, 'role=teacher')).toMatchObject([
    { outcome: 'updated', message: expect.stringContaining('password is cleared') },
  ]);
  expect((await impostor.get('/api/authentication/current-user')).status).toBe(401);
  expect((await signIn(email)).status).toBe(401);
  expect(await find(email)).toMatchObject([{ name: 'Real Teacher', roles: ['TEACHER'] }]);
});

test('invitations go out only when asked for, and only to those without a password', async () => {
  const member = await school.add('STUDENT');
  const file = `name,email\nInvited,invited@example.com\n${member.name},${member.email}`;

  await rowsOf(school.root, file);
  expect(await ok(importRoster(school.root, file, 'invite=true&dryRun=true'))).toMatchObject({ invited: 1 });
  expect(await mailsTo('invited@example.com')).toEqual([]);

  await rowsOf(school.root, file, 'invite=true');
  expect(await mailsTo('invited@example.com')).toHaveLength(1);
  expect(await mailsTo(member.email)).toEqual([]);
});

test('a batch that cannot take a student is reported, and costs only that place', async () => {
  const coordinator = await school.add('COORDINATOR');
  const own = await addBatch(school.root, { name: 'Maths, year 7', coordinators: [coordinator] });
  const second = await addBatch(school.root, { name: 'Art', coordinators: [coordinator] });
  const foreign = await addBatch(school.root, { name: 'Foreign' });
  for (const name of ['Twin', 'twin']) await addBatch(school.root, { name, coordinators: [coordinator] });
  const file =
    'name,email,batch\nP,p@example.com,"maths, YEAR 7"\nQ,q@example.com,Art; Foreign; Twin; Nowhere';

  const [, row] = await rowsOf(coordinator, file);
  expect(row).toMatchObject({ outcome: 'created', warning: true });
  expect(row.message).toMatch(
    /Joins Art.*do not coordinate “Foreign”.*several.*“Twin”.*no current batch.*“Nowhere”/,
  );
  expect([await studentsOf(own), await studentsOf(second), await studentsOf(foreign)]).toEqual([
    ['P'],
    ['Q'],
    [],
  ]);
});

test('20,000 people are stored, thousands of them are enrolled, and a batch takes no more than its 500', async () => {
  const batches = [];
  for (let n = 0; n < 6; n++) batches.push(await addBatch(school.root, { name: `Large ${n}` }));
  const batchOf = (n: number) => (n <= 3000 ? `Large ${n % 6}` : '');
  const lines = Array.from({ length: 20_000 }, (_, n) => `Bulk ${n},bulk${n}@example.com,${batchOf(n)}`);

  const rows = await rowsOf(school.root, ['name,email,batch', ...lines].join('\n'));

  expect(rows.filter((row) => row.warning)).toMatchObject([
    { line: 3002, message: expect.stringContaining('full') },
  ]);
  for (const batch of batches) expect(await studentsOf(batch)).toHaveLength(500);
  const { users } = await school.root.graphql('{ users(search: "bulk") { totalCount } }');
  expect(users.totalCount).toBe(20_000);
}, 180_000);

test('a file that is unusable gets 400, and one over 10 MB gets 413', async () => {
  expect(await importRoster(school.root, 'name\nA')).toMatchObject({
    status: 400,
    body: { code: 'BAD_USER_INPUT' },
  });
  expect(await importRoster(school.root, Buffer.alloc(10 * 2 ** 20 + 1, 'a'))).toMatchObject({
    status: 413,
    body: { message: expect.stringContaining('10 MB') },
  });
});

test.each<[string, (student: Member) => Promise<Answer>]>([
  [
    'promoted',
    (student: Member) => school.root.put(`/api/users/registration/${student.id}`, { roles: ['ADMIN'] }),
  ],
  ['added', (student: Member) => importRoster(school.root, `name,email\nFirst,new-${student.email}`)],
])('nothing is stored if someone in the file is %s between planning and storing', async (_, interfere) => {
  const student = await school.add('STUDENT');
  const { id, name } = school.root;
  const actor: Actor = {
    id,
    name,
    roles: ['ADMIN'],
    wardIds: [],
    timeZone: 'UTC',
    school: await readSchool(school.db),
  };
  const { lines } = await readRoster(
    Buffer.from(`name,email\nOvertaken,${student.email}\nOvertaken,new-${student.email}`),
  );
  const { steps } = await planImport(
    { db: school.db, actor, now: school.now().toISOString(), settings: school.api.services.settings },
    await readEntries(lines),
    {},
  );

  await ok(interfere(student));

  await expect(transact(school.api.services, (tx) => storePeople(tx, actor, steps))).rejects.toMatchObject({
    code: 'CONFLICT',
  });
  expect(await find('Overtaken')).toEqual([]);
});

test('a proven registrant whose address an import changes keeps their password through the next one', async () => {
  const { id } = await school.add('STUDENT', { name: 'Proven', externalId: 'proven-1' });
  await school.db
    .updateTable('users')
    .set({ selfRegistered: true, emailProven: true })
    .where('id', '=', id)
    .execute();
  const file = 'name,email,external id\nProven,proven-anew@example.com,proven-1';

  expect(outcomes(await rowsOf(school.root, file))).toEqual(['updated']);
  expect(outcomes(await rowsOf(school.root, file))).toEqual(['unchanged']);
  expect((await signIn('proven-anew@example.com')).status).toBe(200);
});
