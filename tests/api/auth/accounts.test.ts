import { describe, expect, onTestFinished, test } from 'vitest';
import { issueResetLink } from '../../../api/features/auth/recovery';
import { DAY, HOUR, MINUTE } from '../../../api/platform/time';
import { openDirect, send } from '../../support/chat';
import { ok } from '../../support/client';
import { useMailbox } from '../../support/mail';
import { addRecord, canSignIn, isSignedIn, newAddress, registerGuest } from '../../support/people';
import { PASSWORD, startSchool, useSchool } from '../../support/school';
import { watchLive } from '../../support/watch';

const NEW_PASSWORD = 'another sample password';

const mailbox = await useMailbox();
const school = useSchool({ env: { SMTP_URL: mailbox.url } });

const publicPost = <Action extends string>(action: Action, body: object) =>
  school.visitor().post(`/api/authentication/${action}`, body);
const recover = (email: string) => publicPost('password-recovery', { email });
const reset = (token: string, password = NEW_PASSWORD) => publicPost('reset-password', { token, password });
const accept = (token: string) => publicPost('accept-invitation', { token, password: NEW_PASSWORD });
const readUser = (id: string) => ok(school.root.get(`/api/users/${id}`));
const tokenOf = (link: string) => new URL(link).searchParams.get('token')!;
const later = (ms: number) => school.travelTo(school.now().getTime() + ms);

async function recoveryToken(email: string) {
  await ok(recover(email));
  return (await mailbox.next(email, 'reset-password')).token;
}

describe('registration', () => {
  test('signs the visitor in as a guest, whatever role they send', async () => {
    const guest = await registerGuest(school, {
      roles: ['Root_admin'],
      role: 'Admin',
      timeZone: 'Asia/Dubai',
    });

    expect(await ok(guest.get('/api/authentication/current-user'))).toMatchObject({
      roles: [{ value: 'Guest' }],
      permissions: [],
      timeZone: 'Asia/Dubai',
      emailProven: false,
    });
  });

  test('refuses an address that has an account, in any letter case', async () => {
    const form = { name: 'Second', email: ' ROOT@Example.com ', password: NEW_PASSWORD };
    const { status, body } = await school.visitor().post('/api/users/registration', form);

    expect([status, Object.keys(body.fields)]).toEqual([409, ['email']]);
    expect(await canSignIn(school, school.root.email, NEW_PASSWORD)).toBe(false);
  });

  test('can be closed', async () => {
    await ok(school.root.put('/api/school', { registrationOpen: false }));
    onTestFinished(async () => void (await ok(school.root.put('/api/school', { registrationOpen: true }))));

    await expect(registerGuest(school)).rejects.toThrow(/403.*Registration is closed/);
  });

  test("the mailed link proves the address in the registrant's browser, and nowhere else", async () => {
    const guest = await registerGuest(school, { name: 'Visit sample.example now' });
    const { token, text } = await mailbox.next(guest.email);
    expect(text).not.toContain('sample.example');

    expect((await publicPost('confirm-email', { token })).status).toBe(400);
    expect((await school.root.post('/api/authentication/confirm-email', { token })).status).toBe(400);
    expect((await readUser(guest.id)).emailProven).toBe(false);

    await ok(guest.post('/api/authentication/confirm-email', { token }));
    expect((await readUser(guest.id)).emailProven).toBe(true);
  });

  test("registering someone else's address first gains nothing when they are invited", async () => {
    const stranger = await registerGuest(school, { name: 'Stranger' });
    const teacher = await addRecord(school, 'TEACHER', {
      name: 'Owner',
      email: stranger.email,
      invite: true,
    });

    expect(teacher).toMatchObject({
      name: 'Owner',
      role: 'Teacher',
      hasPassword: false,
      firstSignInAt: null,
    });
    expect(await isSignedIn(stranger)).toBe(false);
    expect((await stranger.get('/api/authentication/refresh-token')).status).toBe(401);
    expect(await canSignIn(school, stranger.email)).toBe(false);
    await ok(accept((await mailbox.next(stranger.email, 'invitation')).token));
  });

  test('making a member a guest again does not open their account to whoever adds people', async () => {
    const coordinator = await school.add('COORDINATOR');
    const student = await registerGuest(school);
    await ok(school.root.post(`/api/users/${student.id}/admit`, { roles: ['Student'] }));
    await send(student, await openDirect(school.root, student), 'A private word');
    await ok(coordinator.put(`/api/users/registration/${student.id}`, { roles: ['Guest'] }));

    const again = { name: 'Again', email: student.email, roles: ['Student'], password: NEW_PASSWORD };
    expect((await coordinator.put('/api/users/add', again)).status).toBe(409);
    expect(await canSignIn(school, student.email, NEW_PASSWORD)).toBe(false);

    await ok(school.root.post(`/api/users/${student.id}/invite`));
    expect((await school.root.post(`/api/users/${student.id}/invitation-link`)).status).toBe(409);
  });

  test('a proven registrant keeps their password when an admin changes their address and imports it', async () => {
    const student = await registerGuest(school);
    await ok(student.post('/api/authentication/confirm-email', await mailbox.next(student.email)));
    const email = newAddress();
    await ok(school.root.put(`/api/users/registration/${student.id}`, { email, roles: ['Student'] }));

    const { rows } = await ok(school.root.post('/api/users/import', `name,email\nSample guest,${email}`));
    expect(rows).toMatchObject([{ outcome: 'unchanged' }]);
    expect(await canSignIn(school, email)).toBe(true);
  });

  test('a guest who proved their address keeps the account', async () => {
    const guest = await registerGuest(school);
    await ok(guest.post('/api/authentication/confirm-email', await mailbox.next(guest.email)));

    await expect(addRecord(school, 'TEACHER', { email: guest.email })).rejects.toThrow(/409.*Admit them/);
    await ok(school.root.post(`/api/users/${guest.id}/admit`, { roles: ['Teacher'], invite: true }));
    expect((await ok(guest.get('/api/authentication/current-user'))).role).toBe('Teacher');
  });

  test("admitting an unproven guest by invitation hands the account to the address's owner", async () => {
    const guest = await registerGuest(school);
    await ok(school.root.post(`/api/users/${guest.id}/admit`, { roles: ['Student'], invite: true }));

    expect(await isSignedIn(guest)).toBe(false);
    const owner = await ok(accept((await mailbox.next(guest.email, 'invitation')).token));
    expect(owner).toMatchObject({ role: 'Student', emailProven: true });
  });
});

describe('invitations', () => {
  test('a person added without a password is mailed a link that signs them in once', async () => {
    const { email } = await addRecord(school, 'TEACHER', { name: 'Zoé Sample', invite: undefined });
    const { token, text } = await mailbox.next(email);

    expect(text).toContain('Hello Zoé Sample');
    expect((await reset(token)).status).toBe(400);
    expect(await ok(accept(token))).toMatchObject({ email, emailProven: true });
    expect((await accept(token)).body.fields).toHaveProperty('token');
    expect(await canSignIn(school, email, NEW_PASSWORD)).toBe(true);
  });

  test('an invitation runs out after seven days', async () => {
    const { email } = await addRecord(school, 'STUDENT', { invite: true });
    const { token } = await mailbox.next(email);
    await later(7 * DAY + MINUTE);

    expect((await accept(token)).status).toBe(400);
  });

  test('a copied link works but proves no address, and none can be copied afterwards', async () => {
    const { id } = await addRecord(school, 'STUDENT');
    const { link } = await ok(school.root.post(`/api/users/${id}/invitation-link`));

    expect((await ok(accept(tokenOf(link)))).emailProven).toBe(false);
    expect((await school.root.post(`/api/users/${id}/invitation-link`)).status).toBe(409);
  });

  test('a copied link dies when the account is first used or gets other roles', async () => {
    const used = await addRecord(school, 'TEACHER', { password: PASSWORD });
    const promoted = await addRecord(school, 'TEACHER');
    const links = [];
    for (const { id } of [used, promoted]) {
      links.push(await ok(school.root.post(`/api/users/${id}/invitation-link`)));
    }

    await school.signIn(used.email);
    await ok(school.root.put(`/api/users/registration/${promoted.id}`, { roles: ['Admin'] }));

    for (const { link } of links) expect((await accept(tokenOf(link))).status).toBe(400);
  });

  test('an invitation sent to a mistyped address dies when the address is corrected', async () => {
    const { id, email } = await addRecord(school, 'TEACHER', { invite: true });
    const { token } = await mailbox.next(email);
    await ok(school.root.put(`/api/users/registration/${id}`, { email: newAddress() }));

    expect((await accept(token)).status).toBe(400);
  });

  test('a guardian gets no invitation to the account of a student without an address', async () => {
    const { id } = await addRecord(school, 'STUDENT', {
      email: null,
      guardianEmail: newAddress(),
      invite: true,
    });

    expect((await school.root.post(`/api/users/${id}/invite`)).status).toBe(409);
    expect((await ok(school.root.get(`/api/users/${id}/mails`))).totalCount).toBe(0);
  });
});

describe('recovery', () => {
  test('answers the same whether the address is known, unknown or deactivated', async () => {
    const known = await addRecord(school, 'STUDENT');
    const gone = await addRecord(school, 'STUDENT');
    await ok(school.root.post(`/api/users/${gone.id}/deactivate`));

    const answers = [
      await ok(recover(newAddress())),
      await ok(recover(gone.email)),
      await ok(recover(known.email)),
    ];
    await school.api.runJob('deliver-mail');

    expect(new Set(answers.map((answer) => answer.message)).size).toBe(1);
    expect([mailbox.to(known.email).length, mailbox.to(gone.email).length]).toEqual([1, 0]);
  });

  test("the link starts with the school's own address, whatever host the request claimed", async () => {
    const { email } = await addRecord(school, 'STUDENT');
    const visitor = school.visitor({ 'x-forwarded-host': 'elsewhere.example' });
    await ok(visitor.post('/api/authentication/password-recovery', { email }));

    const { text, path } = await mailbox.next(email);
    expect(text).toContain(`\n${school.api.services.settings.publicUrl}${path}`);
  });

  test('a reset ends every login, socket, token, feed and other link', async () => {
    const teacher = await school.add('TEACHER');
    const { apiTokenCreate } = await teacher.graphql('mutation { apiTokenCreate(name: "Tool") { secret } }');
    const feed = new URL((await ok(teacher.post('/api/feeds/own'))).url).pathname;
    const stream = await watchLive(teacher, 'subscription { chatEvents { __typename } }');
    const [first, second] = [await recoveryToken(teacher.email), await recoveryToken(teacher.email)];

    await ok(reset(first));

    expect((await stream.ended).code).toBe(4403);
    expect(await isSignedIn(teacher)).toBe(false);
    expect(await isSignedIn(school.visitor({ authorization: `Bearer ${apiTokenCreate.secret}` }))).toBe(
      false,
    );
    expect((await school.visitor().get(feed)).status).toBe(404);
    expect([(await reset(first)).status, (await reset(second)).status]).toEqual([400, 400]);
    expect(await canSignIn(school, teacher.email)).toBe(false);
    expect(await canSignIn(school, teacher.email, NEW_PASSWORD)).toBe(true);
  });

  test('a password that is too short does not use the link up, but an hour does', async () => {
    const [one, other] = [await addRecord(school, 'STUDENT'), await addRecord(school, 'STUDENT')];
    const [token, unused] = [await recoveryToken(one.email), await recoveryToken(other.email)];

    expect((await reset(token, 'short')).body.fields).toHaveProperty('password');
    await ok(reset(token));
    await later(HOUR + MINUTE);
    expect((await reset(unused)).status).toBe(400);
  });

  test('of two simultaneous uses of one link, exactly one succeeds', async () => {
    const token = await recoveryToken((await addRecord(school, 'STUDENT')).email);
    const answers = await Promise.all([reset(token), reset(token)]);

    expect(answers.map((answer) => answer.status).sort()).toEqual([200, 400]);
  });

  test("once sent, a link is neither stored nor shown on the person's page", async () => {
    const { id, email } = await addRecord(school, 'STUDENT');
    const token = await recoveryToken(email);
    await school.api.runJob('deliver-mail');

    const shown = await ok(school.root.get(`/api/users/${id}/mails`));
    expect(shown.nodes).toMatchObject([{ address: email, status: 'SENT' }]);
    for (const table of ['mails', 'secretLinks', 'auditEntries'] as const) {
      expect(JSON.stringify([shown, await school.db.selectFrom(table).selectAll().execute()])).not.toContain(
        token,
      );
    }
  });

  test('nobody is sent more than five recovery mails an hour', async () => {
    const { email } = await addRecord(school, 'STUDENT');
    for (let attempt = 0; attempt < 7; attempt++) await ok(recover(email));
    await school.api.runJob('deliver-mail');

    expect(mailbox.to(email)).toHaveLength(5);
  });

  test("the operator's link resets a password without mail", async () => {
    const { email } = await addRecord(school, 'ADMIN');
    await ok(reset(tokenOf((await issueResetLink(school.api.services, email.toUpperCase()))!)));

    expect(await canSignIn(school, email, NEW_PASSWORD)).toBe(true);
    expect(await issueResetLink(school.api.services, newAddress())).toBeUndefined();
  });
});

describe("one's own account", () => {
  const CHANGE_PASSWORD = `mutation ($current: String!, $next: String!) {
    passwordChange(currentPassword: $current, newPassword: $next)
  }`;

  test('changing the password needs the current one, and signs out only the other devices', async () => {
    const laptop = await school.add('STUDENT');
    const phone = await school.signIn(laptop.email);

    await expect(
      laptop.graphql(CHANGE_PASSWORD, { current: 'wrong', next: NEW_PASSWORD }),
    ).rejects.toMatchObject({
      fields: { currentPassword: 'This is not your current password.' },
    });
    await laptop.graphql(CHANGE_PASSWORD, { current: PASSWORD, next: NEW_PASSWORD });

    expect([await isSignedIn(laptop), await isSignedIn(phone)]).toEqual([true, false]);
    expect(await canSignIn(school, laptop.email, NEW_PASSWORD)).toBe(true);
  });

  test('guessing the current password is throttled', async () => {
    const student = await school.add('STUDENT');
    const guess = (currentPassword: string) =>
      student.post('/api/authentication/change-password', { currentPassword, newPassword: NEW_PASSWORD });
    for (let attempt = 0; attempt < 10; attempt++) await guess('wrong');

    expect((await guess(PASSWORD)).status).toBe(429);
  });

  test("a new address becomes one's own only by the link sent to it", async () => {
    const student = await school.add('STUDENT');
    const email = newAddress();

    expect((await student.put(`/api/users/registration/${student.id}`, { email })).status).toBe(400);
    await ok(student.post('/api/authentication/change-email', { email, currentPassword: PASSWORD }));
    expect((await readUser(student.id)).email).toBe(student.email);

    await ok(student.post('/api/authentication/confirm-email', await mailbox.next(email)));
    expect(await readUser(student.id)).toMatchObject({ email, emailProven: true });
  });
});

test('public routes that hash or send mail are limited for each network address', async () => {
  const small = await startSchool({ env: { FAILED_SIGN_INS_PER_ADDRESS: '2' } });
  onTestFinished(() => small.close());
  const paths = ['users/registration', 'authentication/password-recovery', 'authentication/reset-password'];

  for (const path of paths) {
    const form = () => ({ name: 'Sample', email: newAddress(), password: PASSWORD, token: 'unknown' });
    const send = async () => (await small.visitor().post(`/api/${path}`, form())).status;
    expect([await send(), await send(), await send()].map((status) => status === 429)).toEqual([
      false,
      false,
      true,
    ]);
  }
});
