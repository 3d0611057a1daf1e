import { describe, expect, test } from 'vitest';
import { transact } from '../../../api/platform/actions/transaction';
import { readPage, type Order } from '../../../api/platform/db/paging';
import { readHead } from '../../../api/platform/events/cursor';
import { Client, ok } from '../../support/client';
import { useSchool } from '../../support/school';

const school = useSchool();
const ADD = '/api/users/add';
const student = (name: string) => ({ name, roles: ['Student'] });
const lastAuditEntry = () =>
  school.db.selectFrom('auditEntries').selectAll().orderBy('id', 'desc').executeTakeFirst();

describe('input', () => {
  test('each wrong field is named', async () => {
    const { status, body } = await school.root.put(ADD, {
      name: ' ',
      email: 'no-at-sign',
      roles: ['Wizard'],
    });
    expect([status, body.code]).toEqual([400, 'BAD_USER_INPUT']);
    expect(Object.keys(body.fields).sort()).toEqual(['email', 'name', 'roles.0']);
  });

  test('a name may have 200 characters, counted as a person counts them', async () => {
    expect((await school.root.put(ADD, student('🙂'.repeat(200)))).status).toBe(200);
    expect((await school.root.put(ADD, student('a'.repeat(201)))).body.message).toContain('200');
  });

  test.each(['a\u0000b', 'half \ud83d'])(
    'text that cannot be stored as it was sent is refused: %j',
    async (name) => {
      expect((await school.root.put(ADD, student(name))).body.fields).toHaveProperty('name');
    },
  );

  test.each([
    ['broken JSON', '{"name":', 400],
    ['a body past 1 MB', JSON.stringify(student('a'.repeat(1024 * 1024))), 413],
  ])('%s gets a clear refusal', async (_kind, body, status) => {
    const answer = await school.root.send('PUT', ADD, {
      body,
      headers: { 'content-type': 'application/json' },
    });
    expect(answer).toMatchObject({ status, body: { code: 'BAD_USER_INPUT' } });
  });

  test('a role without the permission gets 403 before its input is looked at', async () => {
    const teacher = await school.add('TEACHER');
    expect((await teacher.put(ADD, { nonsense: true })).status).toBe(403);
  });
});

describe('the internal routes', () => {
  test('need the secret, and are not reachable through the gateway', async () => {
    const secret = { 'x-classwire-secret': school.api.services.settings.internalSecret };

    expect((await new Client(school.api.url, secret).get('/internal/ready')).body).toEqual({ ready: true });
    expect((await new Client(school.api.url).get('/internal/ready')).status).toBe(403);
    expect((await school.visitor(secret).get('/internal/ready')).body).not.toEqual({ ready: true });
  });
});

describe('the audit trail', () => {
  test('a write names who did what to which record, from their real address', async () => {
    const headers = { 'x-classwire-client-address': '203.0.113.1', 'x-forwarded-for': '203.0.113.2' };
    const { id } = await ok(school.root.send('PUT', ADD, { body: student('Audited'), headers }));

    expect(await lastAuditEntry()).toMatchObject({
      userId: school.root.id,
      targetId: id,
      description: 'Add a person',
      ip: '127.0.0.1',
      method: 'PUT',
      route: ADD,
      status: 200,
    });
  });

  test('a refusal and a failed sign-in are recorded', async () => {
    const teacher = await school.add('TEACHER');
    await teacher.put(ADD, student('Refused'));
    expect(await lastAuditEntry()).toMatchObject({ userId: teacher.id, route: ADD, status: 403 });

    await school.visitor().post('/api/authentication/login', { email: teacher.email, password: 'wrong' });
    expect(await lastAuditEntry()).toMatchObject({ userId: teacher.id, description: 'Sign in', status: 401 });
  });
});

test('an action that fails leaves neither its change nor its event', async () => {
  const before = await readHead(school.db);
  const failing = transact(school.api.services, async (tx) => {
    await tx.db.updateTable('school').set({ name: 'Half done' }).execute();
    tx.emit({ stream: 'chat', type: 'Reset', payload: {}, audience: [school.root.id] });
    throw new Error('the action failed');
  });

  await expect(failing).rejects.toThrow('the action failed');
  expect(await readHead(school.db)).toEqual(before);
  expect((await school.root.get('/api/school')).body.name).not.toBe('Half done');
});

describe('paging', () => {
  const page = (order: Order, after?: string | null) =>
    readPage(school.db.selectFrom('users').select('name').where('name', 'like', 'Paged %'), order, {
      first: 2,
      after: after ?? undefined,
    });
  const BY_NAME = { by: ['name', 'id'] };

  test('a row added before the cursor neither repeats nor hides another', async () => {
    for (const letter of 'BCCD') await ok(school.root.put(ADD, student(`Paged ${letter}`)));
    const first = await page(BY_NAME);
    await ok(school.root.put(ADD, student('Paged A')));
    const second = await page(BY_NAME, first.pageInfo.endCursor);

    expect([...first.nodes, ...second.nodes].map(({ name }) => name.at(-1)).join('')).toBe('BCCD');
    expect([first.pageInfo.hasNextPage, second.pageInfo.hasNextPage, second.totalCount]).toEqual([
      true,
      false,
      5,
    ]);
  });

  test("a made-up cursor, or another list's, is bad input", async () => {
    const { endCursor } = (await page(BY_NAME)).pageInfo;
    const refused = { code: 'BAD_USER_INPUT' };

    await expect(page(BY_NAME, 'made-up')).rejects.toMatchObject(refused);
    await expect(page({ by: ['createdAt', 'id'] }, endCursor)).rejects.toMatchObject(refused);
  });
});
