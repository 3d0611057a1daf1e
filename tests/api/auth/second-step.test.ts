import { randomUUID } from 'node:crypto';
import { describe, expect, onTestFinished, test } from 'vitest';
import { issueResetLink } from '../../../api/features/auth';
import { ok } from '../../support/client';
import { useMailbox } from '../../support/mail';
import { canSignIn, isSignedIn, newAddress, registerGuest } from '../../support/people';
import { PASSWORD, useSchool } from '../../support/school';
import { turnOnSecondStep } from '../../support/second-step';
import { tokenFor } from '../../support/tokens';
import { watch } from '../../support/watch';

const mailbox = await useMailbox();
const school = useSchool({ env: { SMTP_URL: mailbox.url } });

function signIn(email: string, code?: string, password = PASSWORD) {
  return school.visitor().post('/api/authentication/login', { email, password, code });
}

async function resetByMail(email: string) {
  await ok(school.visitor().post('/api/authentication/password-recovery', { email }));
  const { token } = await mailbox.next(email, 'reset-password');
  await ok(school.visitor().post('/api/authentication/reset-password', { token, password: PASSWORD }));
}

async function withSecondStep() {
  const person = await school.add('TEACHER');
  return { person, phone: await turnOnSecondStep(school, person) };
}

describe('setting it up', () => {
  test('takes the password and a code, ends other logins, and is told by mail', async () => {
    const person = await school.add('STUDENT');
    const elsewhere = await school.signIn(person.email);
    const start = (currentPassword?: string) =>
      person.post('/api/authentication/second-step/start', { currentPassword });
    expect((await start()).body.fields).toHaveProperty('currentPassword');
    expect((await start('not the password')).body.fields).toHaveProperty('currentPassword');

    expect((await ok(start(PASSWORD))).uri).toMatch(/^otpauth:\/\/totp\/.*person\d+%40example.com\?/);
    expect((await person.post('/api/authentication/second-step/confirm', { code: '12345' })).status).toBe(
      400,
    );
    expect(await canSignIn(school, person.email)).toBe(true);

    await turnOnSecondStep(school, person);
    expect([await isSignedIn(person), await isSignedIn(elsewhere)]).toEqual([true, false]);
    await mailbox.next(person.email, 'A second step was set up');
  });

  test('stores no recovery code, even for a request that may be retried', async () => {
    const { person, phone } = await withSecondStep();
    const body = { currentPassword: PASSWORD, code: phone.nextCode() };
    const headers = { 'idempotency-key': randomUUID() };
    const renewed = await ok(
      person.send('POST', '/api/authentication/second-step/recovery-codes', { body, headers }),
    );
    expect(await school.db.selectFrom('keyedWrites').select('answer').execute()).toEqual([]);
    expect((await signIn(person.email, phone.recoveryCodes[0])).status).toBe(400);
    expect((await signIn(person.email, renewed.recoveryCodes[0])).status).toBe(200);
  });

  test('another phone, or none, takes a code from the present one', async () => {
    const { person, phone } = await withSecondStep();
    for (const change of ['start', 'turn-off', 'recovery-codes'] as const) {
      const refused = await person.post(`/api/authentication/second-step/${change}`, {
        currentPassword: PASSWORD,
      });
      expect(refused.body.fields).toHaveProperty('code');
    }
    const newPhone = await turnOnSecondStep(school, person, { code: phone.nextCode() });
    expect((await signIn(person.email, phone.nextCode())).status).toBe(400);
    await ok(
      person.post('/api/authentication/second-step/turn-off', {
        currentPassword: PASSWORD,
        code: newPhone.nextCode(),
      }),
    );
    expect(await canSignIn(school, person.email)).toBe(true);
  });
});

describe('signing in', () => {
  test('a password alone sets no cookie, and a wrong one does not tell that there is a step', async () => {
    const { person, phone } = await withSecondStep();
    const refused = await signIn(person.email);
    expect(refused).toMatchObject({ status: 401, body: { fields: { code: expect.any(String) } } });
    expect(refused.headers.getSetCookie()).toEqual([]);

    const code = phone.nextCode();
    expect((await signIn(person.email, code, 'not the password')).body.fields).toBeUndefined();
    expect((await signIn(person.email, code)).status).toBe(200);
  });

  test('a code works once, even when sent twice at once, and only near its time', async () => {
    const { person, phone } = await withSecondStep();
    for (const code of [phone.nextCode(), phone.recoveryCodes[0]]) {
      const answers = await Promise.all([signIn(person.email, code), signIn(person.email, code)]);
      expect(answers.map(({ status }) => status).sort()).toEqual([200, 400]);
    }
    expect((await signIn(person.email, phone.code(120_000))).status).toBe(400);
    expect((await signIn(person.email, phone.code(30_000))).status).toBe(200);
  });

  test('a code is read as people type it', async () => {
    const { person, phone } = await withSecondStep();
    const spellings = [
      () => phone.nextCode().replace(/^.../, ' $& '),
      () => phone.nextCode().replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[Number(digit)]!),
      () => phone.recoveryCodes[0]!.toUpperCase().replaceAll('-', ' '),
    ];
    for (const spell of spellings) await ok(signIn(person.email, spell()));
  });

  test('guessing is stopped, and a recovery code still lets the owner in', async () => {
    const { person, phone } = await withSecondStep();
    const guesses = await Promise.all(
      Array.from({ length: 12 }, () => signIn(person.email, phone.code(600_000))),
    );
    expect(guesses.filter(({ status }) => status === 429)).toHaveLength(2);
    expect((await signIn(person.email, phone.nextCode())).status).toBe(429);
    await ok(signIn(person.email, phone.recoveryCodes[0]));
  });
});

describe('the other ways in', () => {
  test('a mailed reset leaves the step on, and the link from the command line takes it off', async () => {
    const { person } = await withSecondStep();
    await resetByMail(person.email);
    expect((await signIn(person.email)).body.fields).toHaveProperty('code');

    const token = new URL((await issueResetLink(school.api.services, person.email))!).searchParams.get(
      'token',
    );
    await ok(school.visitor().post('/api/authentication/reset-password', { token, password: PASSWORD }));
    expect(await canSignIn(school, person.email)).toBe(true);
  });

  test('the invitation that follows a promotion asks for the code, and is not used up by asking', async () => {
    const admin = await school.add('ADMIN');
    const email = newAddress();
    const { id } = await ok(
      admin.put('/api/users/add', { name: 'Sample', email, roles: ['Teacher'], password: PASSWORD }),
    );
    const phone = await turnOnSecondStep(school, await school.signIn(email));
    await school.root.graphql(`mutation { userUpdate(id: "${id}", input: { roles: [ADMIN] }) { id } }`);

    const { token } = await mailbox.next(email, '/invitation');
    const accept = (code?: string) =>
      school.visitor().post('/api/authentication/accept-invitation', { token, password: PASSWORD, code });
    expect((await accept()).body.fields).toHaveProperty('code');
    await ok(accept(phone.nextCode()));
  });

  test("a stranger's step does not keep the address's owner out, but an admitted member's stays", async () => {
    const [recovered, invited, admitted] = [
      await registerGuest(school),
      await registerGuest(school),
      await registerGuest(school),
    ];
    for (const guest of [recovered, invited, admitted]) await turnOnSecondStep(school, guest);

    await resetByMail(recovered.email);
    expect(await canSignIn(school, recovered.email)).toBe(true);

    await ok(school.root.post(`/api/users/${invited.id}/admit`, { roles: ['Teacher'], invite: true }));
    const { token } = await mailbox.next(invited.email, '/invitation');
    await ok(school.visitor().post('/api/authentication/accept-invitation', { token, password: PASSWORD }));

    await ok(school.root.post(`/api/users/${admitted.id}/admit`, { roles: ['Accountant'] }));
    await resetByMail(admitted.email);
    expect((await signIn(admitted.email)).body.fields).toHaveProperty('code');
  });

  test("an admin removes a lost step, but not their own, another admin's, or by token", async () => {
    const { person } = await withSecondStep();
    const [admin, colleague] = [await school.add('ADMIN'), await school.add('ADMIN')];
    await turnOnSecondStep(school, colleague);
    await turnOnSecondStep(school, admin);
    for (const { id } of [admin, colleague]) {
      expect((await admin.delete(`/api/users/${id}/second-step`)).status).toBe(403);
    }
    expect((await (await tokenFor(admin)).delete(`/api/users/${person.id}/second-step`)).status).toBe(403);

    await ok(admin.delete(`/api/users/${person.id}/second-step`));
    expect([await isSignedIn(person), await canSignIn(school, person.email)]).toEqual([false, true]);
    await mailbox.next(person.email, 'turned off');
  });

  test('anonymising erases it', async () => {
    const { person } = await withSecondStep();
    await ok(school.root.post(`/api/users/${person.id}/anonymise`));
    expect(
      await school.db.selectFrom('secondSteps').selectAll().where('userId', '=', person.id).execute(),
    ).toEqual([]);
  });
});

test('where it is required, logins, tokens and sockets of those without one can do nothing until they have it', async () => {
  const [admin, accountant, teacher] = [
    await school.add('ADMIN'),
    await school.add('ACCOUNTANT'),
    await school.add('TEACHER'),
  ];
  const token = await tokenFor(accountant);
  const stream = watch(accountant, 'subscription { recordEvents { __typename } }');
  await stream.until(() => true);
  const phone = await turnOnSecondStep(school, admin);
  await ok(admin.put('/api/school', { secondStepRequired: true }));
  onTestFinished(async () => void (await admin.put('/api/school', { secondStepRequired: false })));

  await stream.ended;
  for (const caller of [accountant, token, school.root]) {
    expect(await caller.get('/api/tokens')).toMatchObject({
      status: 403,
      body: { message: expect.stringContaining('second step') },
    });
    expect((await caller.get(`/api/users/${teacher.id}`)).status).toBe(403);
  }
  expect(await ok(signIn(accountant.email))).toMatchObject({ permissions: [], secondStepDue: true });

  await ok(teacher.get('/api/tokens'));
  await admin.graphql(`mutation { userUpdate(id: "${teacher.id}", input: { roles: [ACCOUNTANT] }) { id } }`);
  expect((await teacher.get('/api/tokens')).status).toBe(403);

  await turnOnSecondStep(school, accountant);
  await ok(token.get('/api/tokens'));
  const turnOff = await admin.post('/api/authentication/second-step/turn-off', {
    currentPassword: PASSWORD,
    code: phone.nextCode(),
  });
  expect(turnOff.status).toBe(409);
});
