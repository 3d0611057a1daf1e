import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { promptFor } from '../../../api/features/auth/sign-on/provider';
import { readSettings } from '../../../cli/settings';
import { ok } from '../../support/client';
import { useMailbox } from '../../support/mail';
import { addRecord, canSignIn, isSignedIn, newAddress, registerGuest } from '../../support/people';
import { importRoster } from '../../support/rosters';
import { PASSWORD, useSchool } from '../../support/school';
import { turnOnSecondStep } from '../../support/second-step';
import { useProvider } from '../../support/sign-on';
import { tokenFor } from '../../support/tokens';

const FINISH = '/api/authentication/sign-on/finish';
const UNVERIFIED = { email_verified: false };

const mailbox = await useMailbox();
const provider = await useProvider();
const school = useSchool({ env: { ...provider.env, SMTP_URL: mailbox.url } });

const signIn = (subject: string) => provider.signIn(school.visitor(), subject);

test('a provider that is down is named, and tried again', async () => {
  provider.server.once('request', (_request, response) => response.writeHead(503).end());
  const refused = await school.visitor().post('/api/authentication/sign-on/start');
  expect(refused).toMatchObject({ status: 503, body: { message: expect.stringContaining('Sample ID') } });
});

describe('with the provider up', () => {
  beforeAll(() => provider.admit(school.url));

  test('a member is matched by a verified address, and from then on by subject', async () => {
    const { id, email } = await addRecord(school, 'TEACHER');
    const subject = provider.addAccount(email!.toUpperCase());
    expect((await signIn(subject)).body).toMatchObject({ id, role: 'Teacher', emailProven: true });

    provider.accounts.set(subject, { email: school.root.email, email_verified: true });
    expect((await signIn(subject)).body.id).toBe(id);
    expect((await signIn(provider.addAccount(email!))).status).toBe(409);
  });

  test("an address counts only on the provider's word, which Microsoft gives in a claim of its own", async () => {
    const { id, email } = await addRecord(school, 'ADMIN');
    for (const claims of [UNVERIFIED, { email_verified: undefined }, { email: undefined }]) {
      expect((await signIn(provider.addAccount(email!, claims))).status).toBe(403);
    }
    expect(
      (await signIn(provider.addAccount(email!, { email_verified: undefined, xms_edov: true }))).body.id,
    ).toBe(id);
  });

  test('a stranger becomes a Guest, while registration is open', async () => {
    const guest = provider.addAccount(newAddress(), { name: 'Sample stranger' });
    expect((await signIn(guest)).body).toMatchObject({
      name: 'Sample stranger',
      role: 'Guest',
      permissions: [],
    });

    await ok(school.root.put('/api/school', { registrationOpen: false }));
    onTestFinished(async () => void (await school.root.put('/api/school', { registrationOpen: true })));
    expect((await signIn(provider.addAccount(newAddress()))).body.message).toMatch(/Registration is closed/);
    expect((await signIn(guest)).status).toBe(200);
  });

  test('an answer works once, in time, and in the browser that asked', async () => {
    const subject = provider.addAccount(newAddress());
    const [browser, other] = [school.visitor(), school.visitor()];
    const start = async (client = browser) =>
      (await ok(client.post('/api/authentication/sign-on/start'))).url;
    const answer = await provider.answer(await start(), subject);
    expect((await other.post(FINISH, { answer })).status).toBe(400);

    // With the other browser's own state, only PKCE stands in the way.
    const borrowed = new URLSearchParams(await provider.answer(await start(school.visitor()), subject));
    borrowed.set('state', new URL(await start(other)).searchParams.get('state')!);
    expect((await other.post(FINISH, { answer: borrowed.toString() })).body.message).toMatch(
      /did not confirm/,
    );

    await ok(browser.post(FINISH, { answer }));
    expect((await browser.post(FINISH, { answer })).status).toBe(400);

    const late = await provider.answer(await start(), subject);
    await school.travelTo(school.now().getTime() + 16 * 60_000);
    expect((await browser.post(FINISH, { answer: late })).body.message).toMatch(/expired/);
  });

  test('the second step is asked for all the same, and nothing is linked before it', async () => {
    const person = await school.add('ACCOUNTANT');
    const phone = await turnOnSecondStep(school, person);
    const browser = school.visitor();
    const { answer, body } = await provider.signIn(browser, provider.addAccount(person.email));
    expect(body.fields).toHaveProperty('code');
    expect(await isSignedIn(browser)).toBe(false);
    expect((await ok(person.get(`/api/users/${person.id}/sign-in-methods`))).signOnLinked).toBe(false);

    expect((await browser.post(FINISH, { answer, code: '12345' })).status).toBe(400);
    expect((await ok(browser.post(FINISH, { answer, code: phone.nextCode() }))).id).toBe(person.id);
  });

  test('a person links any account from their profile, with their password, and unlinks it', async () => {
    const [person, other] = [await school.add('TEACHER'), await school.add('TEACHER')];
    const subject = provider.addAccount(newAddress(), UNVERIFIED);
    expect((await person.post('/api/authentication/sign-on/link/start', {})).status).toBe(400);
    await ok(provider.link(person, subject));
    await mailbox.next(person.email, 'was linked');
    expect((await signIn(subject)).body.id).toBe(person.id);
    expect((await provider.link(other, subject)).status).toBe(409);

    await ok(person.delete(`/api/users/${person.id}/sign-on`));
    expect((await signIn(subject)).status).toBe(403);
  });

  test('a trip that set out to sign in cannot link, which would need no password', async () => {
    const person = await school.add('TEACHER');
    const { url } = await ok(person.post('/api/authentication/sign-on/start'));
    const answer = await provider.answer(url, provider.addAccount(newAddress()));
    expect((await person.post('/api/authentication/sign-on/link/finish', { answer })).status).toBe(400);
  });

  test('without a password, one cannot unlink, and sets up a second step only just after signing in', async () => {
    const { id, email } = await addRecord(school, 'TEACHER');
    const browser = school.visitor();
    await provider.signIn(browser, provider.addAccount(email!));
    expect((await browser.delete(`/api/users/${id}/sign-on`)).status).toBe(409);
    await ok(browser.post('/api/authentication/second-step/start', {}));

    await school.travelTo(school.now().getTime() + 16 * 60_000);
    await ok(browser.get('/api/authentication/refresh-token'));
    expect((await browser.post('/api/authentication/second-step/start', {})).status).toBe(409);
  });

  test('whoever registered with an address that is not theirs is shut out by its owner', async () => {
    const squatter = await registerGuest(school);
    const planted = provider.addAccount(newAddress(), UNVERIFIED);
    await ok(provider.link(squatter, planted));
    await turnOnSecondStep(school, squatter);

    expect((await signIn(provider.addAccount(squatter.email))).body.id).toBe(squatter.id);
    expect([await isSignedIn(squatter), await canSignIn(school, squatter.email)]).toEqual([false, false]);
    expect((await signIn(planted)).status).toBe(403);
  });

  test.each(['change', 'reset', 'promotion'])(
    'a link made by someone who knew the password ends with a %s',
    async (event) => {
      const coordinator = await school.add('COORDINATOR');
      const email = newAddress();
      await ok(
        coordinator.put('/api/users/add', { name: 'Sample', email, roles: ['Student'], password: PASSWORD }),
      );
      const account = await school.signIn(email);
      const planted = provider.addAccount(newAddress(), UNVERIFIED);
      await ok(provider.link(account, planted));

      if (event === 'change') {
        await ok(
          account.post('/api/authentication/change-password', {
            currentPassword: PASSWORD,
            newPassword: PASSWORD,
          }),
        );
      } else if (event === 'reset') {
        await ok(school.visitor().post('/api/authentication/password-recovery', { email }));
        const { token } = await mailbox.next(email, 'reset-password');
        await ok(school.visitor().post('/api/authentication/reset-password', { token, password: PASSWORD }));
      } else {
        await school.root.graphql(
          `mutation { userUpdate(id: "${account.id}", input: { roles: [TEACHER] }) { id } }`,
        );
      }
      expect((await signIn(planted)).status).toBe(403);
    },
  );

  test('correcting an address shuts out whoever came in by the wrong one', async () => {
    const { id, email } = await addRecord(school, 'STUDENT');
    const subject = provider.addAccount(email!);
    const browser = school.visitor();
    await provider.signIn(browser, subject);
    await school.root.graphql(
      `mutation { userUpdate(id: "${id}", input: { email: "${newAddress()}" }) { id } }`,
    );
    expect(await isSignedIn(browser)).toBe(false);
    expect((await signIn(subject)).body).toMatchObject({ role: 'Guest' });
  });

  test("an admin's unlinking ends the tokens that were made through the link", async () => {
    const { id, email } = await addRecord(school, 'TEACHER');
    const browser = school.visitor();
    await provider.signIn(browser, provider.addAccount(email!));
    const token = await tokenFor(browser);
    expect(await isSignedIn(token)).toBe(true);

    await ok(school.root.delete(`/api/users/${id}/sign-on`));
    expect([await isSignedIn(browser), await isSignedIn(token)]).toEqual([false, false]);
  });

  test('a roster neither invites those who came in without a password, nor overwrites what a guardian chose', async () => {
    const [child, parent] = [newAddress(), newAddress()];
    const file = `name,email,father name,father email,father phone,mother email
      Sample child,${child},Sample parent,${parent},1,${newAddress()}`;
    const run = () => ok(importRoster(school.root, file, 'invite=true&inviteGuardians=true'));
    expect(await run()).toMatchObject({ invited: 1, guardians: { invited: 2 } });
    await signIn(provider.addAccount(child));
    await signIn(provider.addAccount(parent));
    await school.db.updateTable('users').set({ phone: '2' }).where('email', '=', parent).execute();

    expect(await run()).toMatchObject({
      rows: [{ outcome: 'unchanged' }],
      invited: 0,
      guardians: { invited: 0, updated: 0 },
    });
  });

  test('a deactivated person is refused, linked or not, and anonymising erases the link', async () => {
    const [linked, unlinked] = [await addRecord(school, 'TEACHER'), await addRecord(school, 'TEACHER')];
    const subjects = [provider.addAccount(linked.email!), provider.addAccount(unlinked.email!)];
    await signIn(subjects[0]!);
    for (const { id } of [linked, unlinked]) await ok(school.root.post(`/api/users/${id}/deactivate`));
    for (const subject of subjects) expect((await signIn(subject)).body.message).toMatch(/deactivated/);

    await ok(school.root.post(`/api/users/${linked.id}/anonymise`));
    expect(
      await school.db.selectFrom('signOnLinks').selectAll().where('userId', '=', linked.id).execute(),
    ).toEqual([]);
  });
});

test('the providers that can are told to ask which account is meant', () => {
  for (const issuer of ['https://accounts.google.com/', 'https://login.microsoftonline.com/sample/v2.0']) {
    expect(promptFor(issuer)).toEqual({ prompt: 'select_account' });
  }
  expect(promptFor(provider.issuer)).toEqual({});
});

test('the settings go together, and the issuer needs https unless it is on this machine', () => {
  expect(() => readSettings({ OIDC_ISSUER: 'https://id.example.org' })).toThrow(/together/);
  expect(() => readSettings({ ...provider.env, OIDC_ISSUER: 'http://localhost.example.org' })).toThrow(
    /https/,
  );
  const pasted = {
    ...provider.env,
    OIDC_ISSUER: 'https://id.example.org/.well-known/openid-configuration',
    OIDC_NAME: '',
  };
  expect(readSettings(pasted).signOn).toMatchObject({
    issuer: 'https://id.example.org/',
    name: 'id.example.org',
  });
});
