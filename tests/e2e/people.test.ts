import { expect, test } from 'vitest';
import { pick, screenshot, useBrowsers } from '../support/browser';
import { ok } from '../support/client';
import { useMailbox } from '../support/mail';
import { chooseAction, fill, goToMenu, press, see, tickRole } from '../support/page';
import { PNG, addRecord, canSignIn, registerGuest } from '../support/people';
import { PASSWORD, useSchool } from '../support/school';
import { addBatch } from '../support/timetable';

const mailbox = await useMailbox();
const school = useSchool({ env: { SMTP_URL: mailbox.url } });
const browsers = useBrowsers(school);

test('an admin adds a teacher, sees the invitation leave, and hands over a link that works', async () => {
  const page = await browsers.open(school.root, '/people');
  await press(page, 'Add person');
  await fill(page, { Name: 'Sample Noor Haddad' });
  await fill(page, { Email: school.root.email });
  await tickRole(page, 'Teacher');
  await pick(page, 'Time zone', 'Asia/Dubai');
  await press(page, 'Add');
  await see(page, 'Someone already has this email address.');
  await screenshot(page, 'person-add');

  await fill(page, { Email: 'noor@example.com' });
  await press(page, 'Add');
  await page.getByRole('row', { name: /You are invited.*Sent/ }).waitFor();
  await screenshot(page, 'person-invited');
  await press(page, 'Copy invitation link');

  const teacher = await browsers.visit(await page.getByLabel('Link', { exact: true }).inputValue());
  await fill(teacher, { Password: PASSWORD });
  await teacher.keyboard.press('Enter');
  await teacher.getByRole('heading', { name: /Good / }).waitFor();
  expect(await canSignIn(school, 'noor@example.com')).toBe(true);
});

test('a coordinator finds a waiting guest, is warned of the unconfirmed address, and admits them', async () => {
  const guest = await registerGuest(school, { name: 'Sample Imran Rao' });
  const page = await browsers.open(await school.add('COORDINATOR'), '/', { viewport: 'phone' });
  await page.getByRole('link', { name: 'Sample Imran Rao' }).click();
  await press(page, 'Admit');
  await see(page, 'Anyone could have registered with this address');
  await tickRole(page, 'Student');
  expect(await page.locator('.role-options label').count()).toBe(1);
  await screenshot(page, 'admit-phone');

  await press(page, 'Admit');
  await see(page, 'Sample Imran Rao is admitted');
  expect((await ok(guest.get('/api/authentication/current-user'))).role).toBe('Student');
  await screenshot(page, 'person-phone');
});

test('promoting someone whose password an admin chose says that it is cleared', async () => {
  const admin = await school.add('ADMIN');
  const person = { name: 'Sample Promoted', email: 'promoted@example.com', password: PASSWORD };
  const { id } = await ok(admin.put('/api/users/add', { ...person, roles: ['Teacher'] }));
  const page = await browsers.open(school.root, `/people/${id}`);
  await page.getByRole('link', { name: 'Message' }).waitFor();
  await press(page, 'Edit');
  await tickRole(page, 'Admin');
  await see(page, 'clears a password that someone else may know');
  await screenshot(page, 'person-promotion');
  await press(page, 'Save');
  await see(page, 'Their password is cleared');
});

test('deleting an enrolled student deactivates them, anonymising erases them, and the audit log tells', async () => {
  const guardian = { guardianName: 'Sample Parent', guardianEmail: 'parent@example.com' };
  const student = await addRecord(school, 'STUDENT', {
    name: 'Sample Lena Vogel',
    country: 'DE',
    ...guardian,
  });
  await addBatch(school.root, { students: [student] });
  await registerGuest(school);
  const page = await browsers.open(school.root, '/people', { theme: 'dark' });
  await screenshot(page, 'people-dark');
  await page.getByRole('link', { name: /Lena Vogel/ }).click();
  await press(page, 'Edit');
  await fill(page, { Phone: '+49 30 0000' });
  await press(page, 'Save');
  await see(page, '+49 30 0000');
  await screenshot(page, 'person-dark');

  await chooseAction(page, 'More actions', 'Delete');
  await press(page, 'Delete');
  await see(page, /deactivated instead, because/);
  await chooseAction(page, 'More actions', 'Anonymise');
  await fill(page, { 'Type their name to confirm': student.name });
  await press(page, 'Anonymise');
  await page.getByRole('heading', { name: 'Former member', exact: true }).waitFor();

  await goToMenu(page, 'Audit log');
  await page
    .getByRole('row', { name: /Sign in/ })
    .first()
    .waitFor();
  await screenshot(page, 'audit-dark');
  await pick(page, 'Person', 'Former member');
  await expect.poll(() => page.locator('tbody tr').count()).toBe(4);
  await page.getByRole('row', { name: /Anonymise a person: Former member/ }).waitFor();
});

test('a student leaves on a stated day, and the audit log names someone who was deleted', async () => {
  const student = await addRecord(school, 'STUDENT', { name: 'Sample Leaver' });
  const batch = await addBatch(school.root, { students: [student] });
  const lastDay = async () =>
    (await school.root.graphql('query ($id: ID!) { batch(id: $id) { enrolments { until } } }', batch)).batch
      .enrolments[0].until;
  const page = await browsers.open(school.root, `/people/${student.id}`);

  await press(page, 'Edit');
  await page.getByLabel('Student status').selectOption('Left');
  await page.getByLabel('Last day in their batches').fill('30-06-2021');
  await page.getByLabel('Phone').click();
  await screenshot(page, 'person-left');
  await press(page, 'Save');
  await expect.poll(lastDay).toBe('2021-06-30');

  await chooseAction(page, 'More actions', 'Deactivate');
  await page.getByLabel('Last day in their batches').fill('31-03-2021');
  await page.getByText('They are signed out').click();
  await screenshot(page, 'person-deactivate');
  await press(page, 'Deactivate');
  await expect.poll(lastDay).toBe('2021-03-31');

  await ok(
    school.root.delete(`/api/users/${(await addRecord(school, 'TEACHER', { name: 'Sample Gone' })).id}`),
  );
  await goToMenu(page, 'Audit log');
  await page.getByRole('row', { name: /Delete a person: Sample Gone \(deleted\)/ }).waitFor();
  await screenshot(page, 'audit-deleted');
});

test('a student sets their picture, zone and password, and makes and revokes a calendar feed', async () => {
  const student = await school.add('STUDENT');
  const page = await browsers.open(student, '/profile', { timeZone: 'Asia/Kolkata' });
  await page.getByLabel('Picture').setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer: PNG });
  await page.locator('.avatar-large img').waitFor();
  await page.getByRole('button', { name: /Use this device’s zone/ }).click();
  await press(page, 'Save profile');
  await see(page, 'Profile saved');
  expect((await ok(student.get('/api/authentication/current-user'))).timeZone).toBe('Asia/Kolkata');

  await press(page, 'Make an address');
  const feed = await page.getByLabel('Feed address').inputValue();
  expect((await fetch(feed)).status).toBe(200);
  await screenshot(page, 'profile');
  await press(page, 'Revoke address');
  await press(page, 'Revoke');
  await see(page, 'You have no feed address yet.');
  expect((await fetch(feed)).status).toBe(404);

  await press(page, 'Change password');
  await fill(page, { 'Current password': PASSWORD });
  await fill(page, { 'New password': 'a new sample password' });
  await press(page, 'Change password');
  await see(page, 'Password changed');
  expect(await canSignIn(school, student.email, 'a new sample password')).toBe(true);
});

test('an academic head pastes a syllabus, reorders it and deletes a chapter', async () => {
  const page = await browsers.open(await school.add('ACADEMIC_HEAD'), '/subjects');
  const titles = () =>
    page
      .locator('tbody .cell-title')
      .allInnerTexts()
      .then((cells) => cells.map((cell) => cell.trim()));
  await press(page, 'Add subject');
  await fill(page, { Name: 'Mathematics' });
  await fill(page, { Level: 'Grade 7' });
  await fill(page, { Chapters: '1. Fractions\t120\n2. Decimals\t90\n\n3. Ratios' });
  await see(page, '3 chapters, 3 h 30 min planned');
  await press(page, 'Add');

  await press(page, 'Move Ratios up');
  await expect.poll(titles).toEqual(['1. Fractions', '2. Ratios', '3. Decimals']);
  await screenshot(page, 'subject');
  await chooseAction(page, 'More actions for Fractions', 'Delete');
  await press(page, 'Delete');
  await expect.poll(titles).toEqual(['1. Ratios', '2. Decimals']);

  await page.getByRole('link', { name: 'Subjects' }).last().click();
  await page.getByRole('row', { name: 'Mathematics Grade 7 2 1 h 30 min' }).waitFor();
});

test('an admin renames the school and closes registration', async () => {
  const page = await browsers.open(school.root, '/settings');
  await fill(page, { Name: 'Sample Academy' });
  await page.getByText('Registration is open').click();
  await press(page, 'Save settings');
  await see(page, 'Settings saved');
  await screenshot(page, 'settings');

  expect(await ok(school.visitor().get('/api/school/public'))).toMatchObject({
    name: 'Sample Academy',
    registrationOpen: false,
  });
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download backup')]);
  expect([await download.failure(), download.suggestedFilename()]).toEqual([
    null,
    expect.stringMatching(/^classwire-/),
  ]);
});
