import { describe, expect, test } from 'vitest';
import { ok } from '../../support/client';
import { useMailbox } from '../../support/mail';
import { addRecord, canSignIn, newAddress, registerGuest } from '../../support/people';
import { importRoster } from '../../support/rosters';
import { useSchool, type School } from '../../support/school';

const mailbox = await useMailbox();
const NEW_PASSWORD = 'a new sample password';

const accept = (school: School, token: string | null) =>
  ok(school.visitor().post('/api/authentication/accept-invitation', { token, password: NEW_PASSWORD }));
const copyLink = (school: School, { id }: { id: string }) =>
  school.root.post(`/api/users/${id}/invitation-link`);

async function admitThenImportUnproven(school: School) {
  const student = await registerGuest(school);
  await ok(school.root.post(`/api/users/${student.id}/admit`, { roles: ['Student'] }));
  expect(await ok(importRoster(school.root, `email\n${student.email}`))).toMatchObject({ invited: 1 });
  expect(await canSignIn(school, student.email)).toBe(false);
  return student;
}

describe('with a mail server', () => {
  const school = useSchool({ env: { SMTP_URL: mailbox.url } });

  test('a student whose password an import clears is mailed a way back, and no admin can copy one', async () => {
    const student = await admitThenImportUnproven(school);

    expect((await copyLink(school, student)).status).toBe(409);
    await accept(school, (await mailbox.next(student.email, '/invitation?')).token);
    expect(await canSignIn(school, student.email, NEW_PASSWORD)).toBe(true);
  });

  test('correcting an address invites again whoever had been invited, by hand or by an import', async () => {
    const edited = await addRecord(school, 'TEACHER', { invite: true });
    const waiting = await addRecord(school, 'TEACHER');
    await addRecord(school, 'STUDENT', { invite: true, externalId: 'typo' });
    const [byHand, byImport] = [newAddress(), newAddress()];

    await ok(school.root.put(`/api/users/registration/${waiting.id}`, { email: newAddress() }));
    await ok(school.root.put(`/api/users/registration/${edited.id}`, { email: byHand }));
    await ok(importRoster(school.root, `id,email\ntypo,${byImport}`));

    for (const email of [byHand, byImport]) {
      expect(await accept(school, (await mailbox.next(email)).token)).toMatchObject({ email });
    }
    expect((await ok(school.root.get(`/api/users/${waiting.id}/mails`))).nodes).toEqual([]);
  });
});

describe('without one', () => {
  const school = useSchool();

  test('an admin can hand over a link while the password is cleared, and not afterwards', async () => {
    const student = await admitThenImportUnproven(school);

    const { link } = await ok(copyLink(school, student));
    await accept(school, new URL(link).searchParams.get('token'));

    expect(await canSignIn(school, student.email, NEW_PASSWORD)).toBe(true);
    expect((await copyLink(school, student)).status).toBe(409);
  });
});
