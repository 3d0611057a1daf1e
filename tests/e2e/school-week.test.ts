import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../../cli/serve';
import { readSettings } from '../../cli/settings';
import { pick, screenshot, untilLive, useBrowsers } from '../support/browser';
import { silentLogger } from '../support/databases';
import { useMailbox } from '../support/mail';
import { acceptInvitation, fill, goToMenu, press, see, seeHeading, typeDay, typeHour } from '../support/page';
import { PNG } from '../support/people';
import { databaseForTest, settingsFor } from '../support/processes';
import { PASSWORD } from '../support/school';

const mailbox = await useMailbox();
const server = { url: '' };
const browsers = useBrowsers(server);

/** Monday 1 February, five minutes before the 17:00 class in Dubai. Its first meeting was a week ago. */
const started = performance.now();
const clock = () => new Date(Date.parse('2027-02-01T12:55:00Z') + performance.now() - started);

const ROSTER = `Name;E-mail;Role;Time zone
Helen Sample;helen@example.com;Academic head;
Carla Sample;carla@example.com;Coordinator;
Anil Sample;anil@example.com;Accountant;Asia/Kolkata
Tariq Sample;tariq@example.com;Teacher;
Jonas Sample;jonas@example.com;Teacher;Europe/Berlin
Sana Sample;sana@example.com;Student;
Emil Sample;emil@example.com;Student;Europe/Berlin
`;

test('a school week, from an empty database to a locked month', { timeout: 480_000 }, async () => {
  const env = { ...settingsFor(await databaseForTest('embedded')), PORT: '0', SMTP_URL: mailbox.url };
  const running = await serve(readSettings(env), { clock, logger: silentLogger });
  onTestFinished(() => running.close());
  server.url = running.url;

  const admin = await arrive(running.setupLink!);
  await setUpAndImport(admin);
  const head = await join('helen');
  await enterSyllabus(head);

  const coordinator = await join('carla');
  await bookBatch(coordinator, { name: 'Gulf', zone: 'Dubai', student: 'Sana', teacher: 'Tariq' });
  await bookBatch(coordinator, { name: 'Europe', zone: 'Berlin', student: 'Emil', teacher: 'Jonas' });
  await coverAndCancel(coordinator);
  await chaseSummary(coordinator);

  const teacher = await join('tariq', 'phone');
  await joinClassAndWriteSummary(teacher);
  await rejectMendAndApprove(admin, teacher);
  await teacher.goto('/reports/teacher-hours?year=2027&month=1');
  await teacher.getByRole('row', { name: /Tariq Sample.*1 h/ }).waitFor();

  await sendHomeworkPhoto(await join('sana', 'phone'), teacher);
  await findBatchThatIsBehind(head);
  await exportAndLock(await join('anil'));
});

async function arrive(link: string, viewport?: 'phone') {
  const page = await browsers.visit(link, { viewport });
  await page.clock.setSystemTime(clock());
  await page.goto(link);
  return page;
}

async function join(name: string, viewport?: 'phone') {
  const invitation = await mailbox.next(`${name}@example.com`);
  return acceptInvitation(await arrive(invitation.path, viewport));
}

async function setUpAndImport(admin: Page) {
  const founder = { 'Your name': 'Ada Sample', Email: 'ada@example.com', Password: PASSWORD };
  await fill(admin, { 'School name': 'Sample School', ...founder });
  await pick(admin, 'Time zone', 'Dubai');
  await press(admin, 'Create the school');

  await admin.getByRole('link', { name: 'Import a roster' }).click();
  const file = { name: 'people.csv', mimeType: 'text/csv', buffer: Buffer.from(ROSTER) };
  await admin.getByLabel('Roster file').setInputFiles(file);
  await admin.getByText('Mail an invitation').click();
  await see(admin, 'This will add 7 people and invite 7 people');
  await press(admin, 'Import');
  await see(admin, 'The import added 7 people');
  await goToMenu(admin, 'Today');
  await see(admin, '2 of 5 steps done');
}

async function enterSyllabus(head: Page) {
  await goToMenu(head, 'Subjects');
  await press(head, 'Add subject');
  await fill(head, { Name: 'Mathematics', Chapters: 'Fractions\nDecimals\nRatios' });
  await press(head, 'Add');
  await see(head, '3. Ratios');
}

async function bookBatch(page: Page, { name, zone, student, teacher }: Record<string, string>) {
  await goToMenu(page, 'Batches');
  await press(page, 'Add batch');
  await fill(page, { Name: name! });
  await pick(page, 'Students', student!);
  await pick(page, 'Time zone', zone!);
  await typeDay(page, 'First day', '2027-01-25');
  await press(page, 'Add');
  await seeHeading(page, '1 student');

  await page.getByRole('link', { name: 'Add class' }).first().click();
  await fill(page, { Name: `${name} maths`, 'Join link': 'https://meet.example.com/sample' });
  await pick(page, 'Subjects', 'Mathematics');
  await pick(page, 'Teacher', teacher!);
  await page.getByLabel('Weekday').selectOption('Monday');
  await typeHour(page, '17');
  await typeDay(page, 'First day', '2027-01-25');
  await typeDay(page, 'Last day', '2027-02-22');
  await seeHeading(page, '5 meetings');
  await press(page, 'Add class');
  await seeHeading(page, `${name} maths`);
}

async function coverAndCancel(page: Page) {
  await goToMenu(page, 'Calendar');
  await page
    .locator('.event-card', { hasText: '20:00–21:00 Europe maths' })
    .getByText('Europe maths')
    .click();
  await press(page, 'Find cover');
  await pick(page, 'Teacher', 'Tariq');
  await press(page, 'Give it to them');
  await page.locator('.event-card', { hasText: 'Europe maths' }).getByText('Tariq Sample').waitFor();

  await page.goto('/cover');
  await press(page, 'Cancel whole days');
  await typeDay(page, 'First day', '2027-02-15');
  await see(page, 'This cancels 2 meetings in 2 batches.');
  await press(page, 'Cancel these meetings');
  await page.getByRole('button', { name: 'Book a make-up' }).nth(1).waitFor();
}

async function chaseSummary(page: Page) {
  await goToMenu(page, 'Review queue');
  await press(page, 'Missing 2');
  await press(page, 'Remind Tariq Sample');
  await see(page, 'Asked Tariq Sample for 1 summary');
}

async function joinClassAndWriteSummary(teacher: Page) {
  const joinLink = teacher.getByRole('link', { name: 'Join Gulf maths' }).first();
  expect(await joinLink.getAttribute('href')).toBe('https://meet.example.com/sample');
  await screenshot(teacher, 'week-teacher-today');

  await teacher.locator('main a[href^="/summaries/"]').first().click();
  await teacher.getByLabel('What was covered').fill('Halves and thirds');
  await teacher.getByLabel('Homework').fill('The exercises');
  const fractions = teacher.locator('.chapter-row', { hasText: 'Fractions' });
  await fractions.getByText('Fractions').click();
  await fractions.getByText('Finished').click();
  await press(teacher, 'Submit summary');
  await see(teacher, 'Nothing to write');
}

async function rejectMendAndApprove(admin: Page, teacher: Page) {
  const openSummary = admin.getByRole('region', { name: 'Open summary' });
  await goToMenu(admin, 'Review queue');
  await openSummary.getByRole('button', { name: 'Reject' }).click();
  await admin.getByLabel(/What should/).fill('Which exercises?');
  await admin.keyboard.press('Control+Enter');
  await see(admin, 'All clear');

  await teacher.getByRole('region', { name: 'Returned to you' }).getByRole('link').click();
  await see(teacher, 'Which exercises?');
  await teacher.getByLabel('Homework').fill('Exercises 1 to 4');
  await press(teacher, 'Submit summary');

  const queued = admin.getByRole('list', { name: 'Summaries' }).getByRole('listitem');
  await queued
    .filter({ has: admin.getByText('Submitted', { exact: true }) })
    .getByRole('link')
    .click();
  await openSummary.getByText('Exercises 1 to 4').waitFor();
  await openSummary.getByRole('button', { name: 'Approve' }).click();
  await admin.getByRole('button', { name: 'Waiting 0', exact: true }).waitFor();
}

async function sendHomeworkPhoto(student: Page, teacher: Page) {
  await student.getByRole('region', { name: 'Next classes' }).getByText('Gulf maths').first().waitFor();
  await see(student, 'Exercises 1 to 4');
  await screenshot(student, 'week-student-today');

  await student.getByRole('link', { name: 'Chat' }).locator('visible=true').first().click();
  await press(student, 'New chat');
  await student.getByRole('dialog').getByText('Tariq Sample').click();
  await student
    .locator('input[type=file]')
    .setInputFiles({ name: 'homework.png', mimeType: 'image/png', buffer: PNG });
  await student.getByRole('button', { name: 'Remove the attachment' }).waitFor();
  await student.getByRole('textbox', { name: 'Write a message' }).fill('My homework');
  await press(student, 'Send');

  await teacher.goto('/chat');
  await untilLive(teacher);
  await teacher.getByRole('link', { name: 'Sana Sample' }).click();
  await teacher.getByRole('img', { name: 'homework.png' }).waitFor();
}

async function findBatchThatIsBehind(head: Page) {
  await goToMenu(head, 'Reports');
  await press(head, 'Chapter coverage');
  await see(head, '1 of 3 chapters finished');
  await screenshot(head, 'week-coverage');
  expect(await head.getByRole('main').innerText()).toMatch(/Europe.+0 of 3 chapters finished\s+Gulf/s);
}

async function exportAndLock(accountant: Page) {
  await accountant.getByRole('link', { name: 'January: 1 h approved' }).click();
  await press(accountant, 'Export');
  const [download] = await Promise.all([
    accountant.waitForEvent('download'),
    accountant.getByRole('menuitem', { name: 'CSV' }).click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toContain('Tariq Sample,1,60,');

  await press(accountant, 'Lock a period');
  await press(accountant, 'Lock with 1 unapproved');
  await see(accountant, 'Locked through 31-01-2027');
}
