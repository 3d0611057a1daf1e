import { expect, test } from 'vitest';
import type { Role } from '../../../api/platform/access/roles';
import { ok, type Client } from '../../support/client';
import { useMailbox } from '../../support/mail';
import { addRecord, canSignIn, isSignedIn, newAddress } from '../../support/people';
import { PASSWORD, useSchool } from '../../support/school';

const mailbox = await useMailbox();
const school = useSchool({ env: { SMTP_URL: mailbox.url } });

const OWN_PASSWORD = 'a password of their own';

async function addWithPassword(by: Client, role: string) {
  const email = newAddress();
  await ok(by.put('/api/users/add', { name: 'Sample person', email, roles: [role], password: PASSWORD }));
  return school.signIn(email);
}

function setRoles({ id }: { id: string }, roles: string[], more = {}) {
  return ok(school.root.put(`/api/users/registration/${id}`, { roles, ...more }));
}

function choosePassword(action: 'accept-invitation' | 'reset-password', token: string | null) {
  return ok(school.visitor().post(`/api/authentication/${action}`, { token, password: OWN_PASSWORD }));
}

test.each([
  ['COORDINATOR', 'STUDENT', 'TEACHER'],
  ['ADMIN', 'TEACHER', 'ADMIN'],
] as const)(
  'a password that a %s chose for a %s ends when they become %s',
  async (chooser, role, promotion) => {
    const person = await addWithPassword(await school.add(chooser), role);

    expect(await setRoles(person, [promotion])).toMatchObject({ hasPassword: false });
    expect(await isSignedIn(person)).toBe(false);
    expect(await canSignIn(school, person.email)).toBe(false);

    await choosePassword('accept-invitation', (await mailbox.next(person.email)).token);
    await setRoles(person, ['ROOT_ADMIN']);
    expect(await canSignIn(school, person.email, OWN_PASSWORD)).toBe(true);
  },
);

test('it stays through a role that its chooser could have given', async () => {
  const person = await addWithPassword(await school.add('ADMIN'), 'STUDENT');
  await setRoles(person, ['ACCOUNTANT']);

  expect(await canSignIn(school, person.email)).toBe(true);
});

test('changing it, as its chooser could, does not save it; a mailed reset does', async () => {
  const coordinator = await school.add('COORDINATOR');
  const changed = await addWithPassword(coordinator, 'STUDENT');
  const reset = await addWithPassword(coordinator, 'STUDENT');
  await ok(
    changed.post('/api/authentication/change-password', {
      currentPassword: PASSWORD,
      newPassword: OWN_PASSWORD,
    }),
  );
  await ok(coordinator.post(`/api/users/${reset.id}/password-reset`));
  await choosePassword('reset-password', (await mailbox.next(reset.email)).token);

  expect(await setRoles(changed, ['TEACHER'])).toMatchObject({ hasPassword: false });
  expect(await setRoles(reset, ['TEACHER'])).toMatchObject({ hasPassword: true });
});

test("one set through an admin's copy of the invitation link is no way to become an admin", async () => {
  const admin = await school.add('ADMIN');
  const teacher = await addRecord(school, 'TEACHER');
  const { link } = await ok(admin.post(`/api/users/${teacher.id}/invitation-link`));
  await choosePassword('accept-invitation', new URL(link).searchParams.get('token'));

  expect(await setRoles(teacher, ['ADMIN'])).toMatchObject({ hasPassword: false });
});

/** As whoever gave the account a mailbox of their own could do. */
async function addWithMailedPassword(role: Role, details = {}) {
  const person = await addRecord(school, role, { ...details, invite: true });
  await choosePassword('accept-invitation', (await mailbox.next(person.email)).token);
  return person;
}

test.each([
  ['STUDENT', 'TEACHER', false],
  ['TEACHER', 'ADMIN', false],
  ['TEACHER', 'ACCOUNTANT', true],
  ['ADMIN', 'ROOT_ADMIN', true],
] as const)(
  'after a new address, a %s who becomes %s keeps a password set by mail: %s',
  async (role, next, kept) => {
    const person = await addWithMailedPassword(role);
    const email = newAddress();
    await setRoles(person, [role], { email });
    expect(await canSignIn(school, email, OWN_PASSWORD)).toBe(true);

    await setRoles(person, [next]);
    expect(await canSignIn(school, email, OWN_PASSWORD)).toBe(kept);
  },
);

test('an import that gives a new address and a promotion at once clears a password set by mail', async () => {
  const externalId = 'S-1';
  await addWithMailedPassword('STUDENT', { externalId });
  const email = newAddress();
  const roster = Buffer.from(`external id,email,role\n${externalId},${email},teacher\n`);
  const report = await ok(school.root.post('/api/users/import?invite=true', roster));

  expect(report).toMatchObject({ invited: 1, rows: [{ message: expect.stringContaining('it is cleared') }] });
  expect(await canSignIn(school, email, OWN_PASSWORD)).toBe(false);
});

test('the invitation goes to the address that comes with the promotion', async () => {
  const student = await addWithPassword(await school.add('COORDINATOR'), 'STUDENT');
  const email = newAddress();
  await setRoles(student, ['TEACHER'], { email });

  await choosePassword('accept-invitation', (await mailbox.next(email)).token);
  expect(mailbox.to(student.email)).toEqual([]);
});

test('an import that promotes says so, clears the password, and invites when asked to', async () => {
  const student = await addWithPassword(await school.add('COORDINATOR'), 'STUDENT');
  const roster = Buffer.from(`email,role\n${student.email},teacher\n`);
  const report = await ok(school.root.post('/api/users/import?invite=true', roster));

  expect(report).toMatchObject({ invited: 1, rows: [{ message: expect.stringContaining('it is cleared') }] });
  expect(await canSignIn(school, student.email)).toBe(false);
  await choosePassword('accept-invitation', (await mailbox.next(student.email)).token);
});
