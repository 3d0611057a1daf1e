import { describe, expect, onTestFinished, test } from 'vitest';
import { prepareFirstAdmin } from '../../../api/features/auth/first-admin';
import { DAY, MINUTE } from '../../../api/platform/time';
import { serve } from '../../../cli/serve';
import { readSettings } from '../../../cli/settings';
import { Client } from '../../support/client';
import { createTestDatabase, silentLogger } from '../../support/databases';
import { PASSWORD, useSchool } from '../../support/school';

const LOGIN = '/api/authentication/login';
const LOGOUT = '/api/authentication/logout';
const REFRESH = '/api/authentication/refresh-token';
const CURRENT_USER = '/api/authentication/current-user';

describe('a running school', () => {
  const school = useSchool({ env: { TRUST_PROXY: 'loopback' } });
  const from = (address: string) => school.visitor({ 'x-forwarded-for': address });
  const later = (milliseconds: number) => school.now().getTime() + milliseconds;

  test('signing in ignores the case and outer spaces of the address, and sets guarded cookies', async () => {
    const { email } = await school.add(['TEACHER', 'COORDINATOR']);
    const { body, headers } = await school
      .visitor()
      .post(LOGIN, { email: ` ${email.toUpperCase()} `, password: PASSWORD });

    expect(body).toMatchObject({
      email,
      role: 'Coordinator',
      roles: [{ value: 'Coordinator' }, { value: 'Teacher' }],
    });
    expect(JSON.stringify(body)).not.toMatch(/argon2|passwordHash/);
    expect(headers.getSetCookie()).toHaveLength(2);
    for (const cookie of headers.getSetCookie()) expect(cookie).toMatch(/HttpOnly; SameSite=Strict/);
  });

  test('passwords are stored as argon2id, and cookies only as hashes', async () => {
    const teacher = await school.add('TEACHER');
    const stored = JSON.stringify([
      await school.db.selectFrom('users').selectAll().where('id', '=', teacher.id).execute(),
      await school.db.selectFrom('logins').selectAll().execute(),
      await school.db.selectFrom('accessKeys').selectAll().execute(),
    ]);

    expect(stored).toContain('$argon2id$');
    for (const secret of [PASSWORD, ...teacher.cookies.values()]) expect(stored).not.toContain(secret);
  });

  test('a wrong password and an unknown address get the same answer', async () => {
    const { email } = await school.add('TEACHER');
    const wrong = await school.visitor().post(LOGIN, { email, password: 'not the password' });
    const unknown = await school.visitor().post(LOGIN, { email: 'nobody@example.com', password: PASSWORD });

    expect([wrong.status, unknown.status]).toEqual([401, 401]);
    expect(wrong.body).toEqual(unknown.body);
  });

  test('a refresh leaves the earlier access cookie and the refresh cookie valid, so tabs cannot race', async () => {
    const teacher = await school.add('TEACHER');
    const otherTab = school.visitor({ cookie: teacher.cookieHeader });
    const refreshed = await teacher.get(REFRESH);

    expect(refreshed.headers.get('cache-control')).toBe('no-store');
    expect((await otherTab.get(CURRENT_USER)).status).toBe(200);
    expect((await otherTab.get(REFRESH)).status).toBe(200);
  });

  test('signing out ends that login, copies of its cookies included, and no other', async () => {
    const laptop = await school.add('TEACHER');
    const phone = await school.signIn(laptop.email);
    const copy = school.visitor({ cookie: laptop.cookieHeader });
    await laptop.get(LOGOUT);

    expect(laptop.cookies.size).toBe(0);
    expect((await copy.get(CURRENT_USER)).status).toBe(401);
    expect((await copy.get(REFRESH)).status).toBe(401);
    expect((await phone.get(CURRENT_USER)).status).toBe(200);
  });

  test.each<Record<string, string>>([
    { origin: 'https://other.example' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site' },
  ])("another site's page (%o) cannot sign out, refresh or write", async (headers) => {
    const admin = await school.add('ADMIN');
    const body = { name: 'Planted', roles: ['Student'] };

    expect((await admin.send('GET', LOGOUT, { headers })).status).toBe(403);
    expect((await admin.send('GET', REFRESH, { headers })).status).toBe(403);
    expect((await admin.send('PUT', '/api/users/add', { headers, body })).status).toBe(403);
    expect(
      (await admin.send('PUT', '/api/users/add', { headers: { origin: school.url }, body })).status,
    ).toBe(200);
  });

  test('ten failures stop that account from that address for 15 minutes, and nobody else', async () => {
    const [{ email }, classmate] = [await school.add('STUDENT'), await school.add('STUDENT')];
    const classroom = from('203.0.113.7');
    const guesses = await Promise.all(
      Array.from({ length: 14 }, () => classroom.post(LOGIN, { email, password: 'a wrong guess' })),
    );
    expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10);

    const throttled = await classroom.post(LOGIN, { email, password: PASSWORD });
    expect(throttled.body).toMatchObject({
      code: 'RATE_LIMITED',
      message: expect.stringContaining('10 in 15'),
    });
    expect(Number(throttled.headers.get('retry-after'))).toBeGreaterThan(0);
    expect((await classroom.post(LOGIN, { email: classmate.email, password: PASSWORD })).status).toBe(200);
    expect((await from('203.0.113.8').post(LOGIN, { email, password: PASSWORD })).status).toBe(200);

    await school.travelTo(later(15 * MINUTE));
    expect((await classroom.post(LOGIN, { email, password: PASSWORD })).status).toBe(200);
  });

  test('sign-ins that succeed are not counted', async () => {
    const { email } = await school.add('STUDENT');
    for (let attempt = 1; attempt <= 12; attempt++) {
      expect((await school.visitor().post(LOGIN, { email, password: PASSWORD })).status).toBe(200);
    }
  });

  test('right passwords sent all at once are all let in, and use up nothing', async () => {
    const { email } = await school.add('STUDENT');
    const signIn = (password: string) => from('203.0.113.10').post(LOGIN, { email, password });
    // With one failure left, any two attempts that overlap would pass the limit if both were counted.
    await Promise.all(Array.from({ length: 9 }, () => signIn('a wrong guess')));
    const burst = await Promise.all(Array.from({ length: 9 }, () => signIn(PASSWORD)));

    expect(burst.filter(({ status }) => status !== 200)).toEqual([]);
    expect((await signIn('a wrong guess')).status).toBe(401);
  });

  test('an address with a thousand sign-ins running waits only until one of them ends', async () => {
    const { email } = await school.add('STUDENT');
    const signIn = () => from('203.0.113.11').post(LOGIN, { email, password: PASSWORD });
    const setRunning = (count: number) =>
      school.db
        .updateTable('rateCounts')
        .set({ count })
        .where('key', '=', 'signing-in:203.0.113.11')
        .execute();
    await signIn();

    await setRunning(1000);
    expect((await signIn()).body.message).toContain('1,000');
    await setRunning(999);
    expect([(await signIn()).status, (await signIn()).status]).toEqual([200, 200]);
  });

  test('two hundred failures stop a whole address', async () => {
    const guess = (number: number) =>
      from('203.0.113.9').post(LOGIN, { email: `guess${number}@example.com`, password: 'x' });
    await guess(1);
    await school.db
      .updateTable('rateCounts')
      .set({ count: 199 })
      .where('key', '=', 'sign-in:203.0.113.9')
      .execute();

    expect((await guess(200)).status).toBe(401);
    expect((await guess(201)).status).toBe(429);
  });

  test('a login that was revoked is told why, and one that is unknown is not', async () => {
    const refusalFor = async (client: Client) => (await client.get(REFRESH)).body;
    const because = (words: string) => ({
      code: 'UNAUTHENTICATED',
      message: expect.stringContaining(words),
      fields: { login: expect.stringContaining(words) },
    });

    const leaver = await school.add('TEACHER');
    await school.root.post(`/api/users/${leaver.id}/deactivate`);
    expect(await refusalFor(leaver)).toEqual(because('deactivated'));

    const teacher = await school.add('TEACHER');
    const otherDevice = await school.signIn(teacher.email);
    await teacher.graphql(
      `mutation { passwordChange(currentPassword: "${PASSWORD}", newPassword: "a newer password") }`,
    );
    expect(await refusalFor(otherDevice)).toEqual(because('password has been changed'));

    const stranger = school.visitor({ cookie: 'classwire_refresh=unknown' });
    expect(await refusalFor(stranger)).toEqual({ code: 'UNAUTHENTICATED', message: 'Refresh token expired' });
  });

  test('access lasts 15 minutes, and a login 30 days however often it is refreshed', async () => {
    const teacher = await school.add('TEACHER');
    school.setClock(later(14 * MINUTE));
    expect((await teacher.get(CURRENT_USER)).status).toBe(200);
    school.setClock(later(MINUTE));
    expect((await teacher.get(CURRENT_USER)).status).toBe(401);

    school.setClock(later(29 * DAY));
    expect((await teacher.get(REFRESH)).status).toBe(200);
    expect((await teacher.get(CURRENT_USER)).status).toBe(200);

    school.setClock(later(DAY));
    expect(await teacher.get(REFRESH)).toMatchObject({
      status: 401,
      body: { message: 'Refresh token expired' },
    });
  });
});

test('the set-up link makes one Root_admin and names the school, once', async () => {
  const database = await createTestDatabase();
  const env = { PORT: '0', DATA_DIR: database.dataDir, DATABASE_URL: database.databaseUrl };
  const running = await serve(readSettings(env, {}), { logger: silentLogger });
  onTestFinished(() => running.close().then(database.drop));

  const { setupLink } = (await prepareFirstAdmin(running.api.services, undefined))!;
  const token = new URL(setupLink).searchParams.get('token');
  const setUp = (client: Client, changes = {}) =>
    client.post('/api/authentication/setup', {
      token,
      name: 'First Admin',
      email: 'first@example.com',
      password: PASSWORD,
      schoolName: 'Sample School',
      timeZone: 'Asia/Dubai',
      ...changes,
    });
  const admin = new Client(running.url);

  expect((await setUp(admin, { token: 'guessed' })).body.fields).toHaveProperty('token');
  expect((await setUp(admin, { timeZone: 'Mars/Olympus' })).body.fields).toHaveProperty('timeZone');
  expect((await setUp(admin)).body.role).toBe('Root_admin');
  expect((await admin.get('/api/school')).body).toMatchObject({
    name: 'Sample School',
    timeZone: 'Asia/Dubai',
  });

  expect((await setUp(new Client(running.url), { email: 'second@example.com' })).status).toBe(409);
  expect(await prepareFirstAdmin(running.api.services, undefined)).toBeUndefined();
});
