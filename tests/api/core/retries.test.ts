import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { jobs } from '../../../api/app/jobs';
import { DAY } from '../../../api/platform/time';
import { ok, type Client } from '../../support/client';
import { PASSWORD, useSchool } from '../../support/school';

const school = useSchool();

const keyed = (key: string, body?: unknown) => ({ body, headers: { 'idempotency-key': key } });

function addStudent(name: string, key: string, member: Client = school.root) {
  return member.send('PUT', '/api/users/add', keyed(key, { name, roles: ['Student'] }));
}

async function countNamed(name: string) {
  return (await school.db.selectFrom('users').select('id').where('name', '=', name).execute()).length;
}

const everythingKept = async () =>
  JSON.stringify(await school.db.selectFrom('keyedWrites').selectAll().execute());

test('a create that is sent again, even at the same moment, is stored and audited once and answered alike', async () => {
  const key = randomUUID();
  const answers = await Promise.all([1, 2, 3].map(() => ok(addStudent('Sample Twice', key))));
  answers.push(await ok(addStudent('Sample Twice', key)));

  expect(answers).toEqual(Array(4).fill(answers[0]));
  expect(await countNamed('Sample Twice')).toBe(1);
  const entries = school.db.selectFrom('auditEntries').select('id').where('targetId', '=', answers[0].id);
  expect(await entries.execute()).toHaveLength(1);
});

test('each mutation of a GraphQL request is stored once', async () => {
  const add = 'userCreate(input: { name: "Sample Twin", roles: [STUDENT] }) { id }';
  const request = keyed(randomUUID(), { query: `mutation { one: ${add} other: ${add} }` });
  const first = await ok(school.root.send('POST', '/graphql', request));

  expect(await ok(school.root.send('POST', '/graphql', request))).toEqual(first);
  expect(first).not.toHaveProperty('errors');
  expect(await countNamed('Sample Twin')).toBe(2);
});

test('a key that was used for other values stores nothing, and says that the first try was saved', async () => {
  const key = randomUUID();
  await ok(addStudent('Sample Tpyo', key));
  expect(await addStudent('Sample Typo', key)).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('earlier try was saved') },
  });
  expect(await countNamed('Sample Typo')).toBe(0);
});

test('a refused try leaves its key free, and each person has keys of their own', async () => {
  const key = randomUUID();
  const taken = { name: 'Sample Free', email: school.root.email, roles: ['Student'] };
  expect((await school.root.send('PUT', '/api/users/add', keyed(key, taken))).status).toBe(409);

  await ok(addStudent('Sample Free', key));
  await ok(addStudent('Sample Free', key, await school.add('ADMIN')));
  expect(await countNamed('Sample Free')).toBe(2);
});

test('a key too short to be random is refused', async () => {
  expect((await addStudent('Sample Short', '1')).status).toBe(400);
  expect(await countNamed('Sample Short')).toBe(0);
});

test('a change of password that is sent again is confirmed, though the old password no longer fits', async () => {
  const teacher = await school.add('TEACHER');
  const query = `mutation { passwordChange(currentPassword: "${PASSWORD}", newPassword: "another sample password") }`;
  const request = keyed(randomUUID(), { query });
  const first = await ok(teacher.send('POST', '/graphql', request));

  expect(first).not.toHaveProperty('errors');
  expect(await ok(teacher.send('POST', '/graphql', request))).toEqual(first);
});

test('an answer with a secret is given once and never stored, and a retry makes no second secret', async () => {
  const invited = await ok(
    school.root.put('/api/users/add', {
      name: 'Sample Invited',
      email: 'invited@example.com',
      roles: ['Teacher'],
    }),
  );
  const writes = [
    ['/api/tokens', { name: 'Sample token', readOnly: true }],
    ['/api/feeds/own', undefined],
    [`/api/users/${invited.id}/invitation-link`, undefined],
  ] as const;

  for (const [path, body] of writes) {
    const request = keyed(randomUUID(), body);
    const [secret] = /[\w-]{43,}/.exec(JSON.stringify(await ok(school.root.send('POST', path, request))))!;
    expect(await everythingKept()).not.toContain(secret);
    expect(await school.root.send('POST', path, request)).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining('already made changes') },
    });
  }
});

test('a run that was cut short after its first transaction is not answered as finished', async () => {
  const request = keyed(randomUUID(), { through: '2026-11-30' });
  const teachers = await Promise.all([1, 2, 3, 4, 5].map(() => school.add('TEACHER')));
  for (const { id } of teachers) {
    const line = {
      kind: 'PAY',
      personId: id,
      amount: '10',
      currency: 'AED',
      reason: 'Sample',
      day: '2026-11-01',
    };
    await ok(school.root.post('/api/money/manual-lines', line));
  }
  await sql`
    create function fail_on_fifth() returns trigger language plpgsql as $$
      begin assert (select count(*) from pay_statements) < 4; return new; end $$;
    create trigger fail_on_fifth before insert on pay_statements for each row execute function fail_on_fifth()
  `.execute(school.db);

  expect((await school.root.send('POST', '/api/money/pay-run', request)).status).toBe(500);
  expect(await school.root.send('POST', '/api/money/pay-run', request)).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('already made changes') },
  });
});

test('anonymising erases the stored answers, and a late retry does not bring the person back', async () => {
  const key = randomUUID();
  const { id } = await ok(addStudent('Sample Erased', key));
  expect(await everythingKept()).toContain('Sample Erased');

  await ok(school.root.post(`/api/users/${id}/anonymise`));
  expect(await everythingKept()).not.toContain('Sample Erased');
  expect((await addStudent('Sample Erased', key)).status).toBe(409);
  expect(await countNamed('Sample Erased')).toBe(0);
});

test('a key is forgotten after a day', async () => {
  const key = randomUUID();
  await ok(addStudent('Sample Later', key));
  await school.travelTo(school.now().getTime() + DAY);
  await ok(addStudent('Sample Later', key));
  expect(await countNamed('Sample Later')).toBe(2);

  await jobs.find(({ name }) => name === 'forget-expired')!.run(school.api.services);
  expect(await school.db.selectFrom('keyedWrites').select('keyHash').execute()).toHaveLength(1);
});
