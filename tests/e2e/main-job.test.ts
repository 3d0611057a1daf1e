import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { DAY } from '../../api/platform/time';
import { addDays } from '../../web/ui/format';
import { pick, screenshot, untilLive, useBrowsers } from '../support/browser';
import {
  acceptInvitation,
  chooseAction,
  fill,
  goToMenu,
  press,
  see,
  seeHeading,
  sendInChat,
  tickRole,
  typeDay,
  typeHour,
} from '../support/page';
import { databaseForTest, settingsFor, startClasswire } from '../support/processes';
import { PASSWORD } from '../support/school';

const server = { url: '' };
const browsers = useBrowsers(server);

/** Far enough back that the first meeting has ended, in any zone and at any hour. */
// eslint-disable-next-line no-restricted-syntax -- a process of its own runs on the real clock
const firstMeeting = new Date(Date.now() - 2 * DAY);
const FIRST_DAY = firstMeeting.toISOString().slice(0, 10);
const WEEKDAY = firstMeeting.toLocaleDateString('en', { weekday: 'long', timeZone: 'UTC' });
const STUDENTS = ['Sana Sample', 'Sami Sample'];
const CONVERSATION = ['Welcome to term', 'The first summary is in', 'I saw it approved'];

const queueRow = (page: Page) => page.getByRole('list', { name: 'Summaries' }).getByRole('listitem');
const chatTexts = (page: Page) => () => page.locator('.message:not(.unsent) .prose').allTextContents();

test('from an empty folder to a summary approved live and a group chat, all there after a restart', async () => {
  const settings = settingsFor(await databaseForTest('embedded', 'blank'));
  const classwire = await startClasswire(['serve'], settings);
  server.url = classwire.url;

  const admin = await setUpSchool((await classwire.printed(/one-time link: (\S+)/))[1]!);
  const teacher = await addStaff(admin, 'Tariq Sample', 'Teacher');
  const coordinator = await addStaff(admin, 'Carla Sample', 'Coordinator');
  for (const name of STUDENTS) await addPerson(admin, { Name: name }, 'Student');
  await addWeeklyClass(admin);

  await goToMenu(coordinator, 'Review queue');
  await writeSummaryFromCalendar(teacher);
  await queueRow(coordinator).getByText('Submitted', { exact: true }).waitFor();
  await goToMenu(admin, 'Review queue');
  await admin.getByRole('region', { name: 'Open summary' }).getByRole('button', { name: 'Approve' }).click();
  await queueRow(coordinator).getByText('Approved', { exact: true }).waitFor();
  await screenshot(coordinator, 'main-job-queue');

  const everyone = [admin, teacher, coordinator];
  await startGroup(admin, [teacher, coordinator]);
  for (const [turn, text] of CONVERSATION.entries()) {
    await sendInChat(everyone[turn]!, text);
    for (const page of everyone) await expect.poll(chatTexts(page)).toEqual(CONVERSATION.slice(0, turn + 1));
  }
  await screenshot(teacher, 'main-job-chat');

  expect(await classwire.stop('SIGTERM')).toBe(0);
  const restarted = await startClasswire(['serve'], { ...settings, PORT: classwire.port });
  expect(restarted.stdout).not.toContain('one-time link');

  await admin.reload();
  await expect.poll(chatTexts(admin)).toEqual(CONVERSATION);
  await sendInChat(admin, 'Back again');
  await expect.poll(chatTexts(teacher), { timeout: 60_000 }).toEqual([...CONVERSATION, 'Back again']);
  await coordinator.goto('/queue?status=approved');
  await see(coordinator, 'Adding fractions');
  await teacher.goto(`/calendar?date=${addDays(FIRST_DAY, 7)}`);
  await teacher.locator('.event-card', { hasText: 'Weekly maths' }).waitFor();

  // The open pages kept asking while the server was away, and Chromium logs each 503.
  expect(browsers.faults.splice(0).filter((fault) => !fault.includes('status of 503'))).toEqual([]);
});

async function setUpSchool(link: string) {
  const page = await browsers.visit(link);
  await fill(page, {
    'School name': 'Sample School',
    'Your name': 'Ada Sample',
    Email: 'ada@example.com',
    Password: PASSWORD,
  });
  await pick(page, 'Time zone', 'Dubai');
  await screenshot(page, 'main-job-setup');
  await press(page, 'Create the school');
  await untilLive(page);
  await screenshot(page, 'main-job-today');
  return page;
}

async function addPerson(admin: Page, fields: { Name: string; Email?: string }, role: string) {
  await goToMenu(admin, 'People');
  await press(admin, 'Add person');
  await fill(admin, fields);
  await tickRole(admin, role);
  await press(admin, 'Add');
  await seeHeading(admin, fields.Name);
}

async function addStaff(admin: Page, name: string, role: string) {
  await addPerson(admin, { Name: name, Email: `${role.toLowerCase()}@example.com` }, role);
  await press(admin, 'Copy invitation link');
  const link = await admin.getByLabel('Link', { exact: true }).inputValue();
  await admin.keyboard.press('Escape');
  return acceptInvitation(await browsers.visit(link));
}

async function addWeeklyClass(admin: Page) {
  await goToMenu(admin, 'Subjects');
  await press(admin, 'Add subject');
  await fill(admin, { Name: 'Mathematics' });
  await press(admin, 'Add');
  await seeHeading(admin, 'Mathematics');

  await goToMenu(admin, 'Batches');
  await press(admin, 'Add batch');
  await fill(admin, { Name: 'Grade 7' });
  await pick(admin, 'Coordinators', 'Carla Sample');
  await pick(admin, 'Students', ...STUDENTS);
  await typeDay(admin, 'First day', FIRST_DAY);
  await screenshot(admin, 'main-job-batch-form');
  await press(admin, 'Add');
  await seeHeading(admin, '2 students');

  await admin.getByRole('link', { name: 'Add class' }).first().click();
  await fill(admin, { Name: 'Weekly maths' });
  await pick(admin, 'Subjects', 'Mathematics');
  await pick(admin, 'Teacher', 'Tariq Sample');
  await admin.getByLabel('Weekday').selectOption(WEEKDAY);
  await typeHour(admin, '17');
  await typeDay(admin, 'First day', FIRST_DAY);
  await typeDay(admin, 'Last day', addDays(FIRST_DAY, 21));
  await seeHeading(admin, '4 meetings');
  await screenshot(admin, 'main-job-class-form');
  await press(admin, 'Add class');
  await seeHeading(admin, 'Weekly maths');
}

async function writeSummaryFromCalendar(teacher: Page) {
  await teacher.goto(`/calendar?date=${FIRST_DAY}`);
  await teacher.locator('.event-card', { hasText: 'Weekly maths' }).click();
  await screenshot(teacher, 'main-job-calendar');
  await teacher.getByRole('link', { name: 'Write summary' }).click();
  await teacher.getByLabel('What was covered').fill('Adding fractions');
  await screenshot(teacher, 'main-job-summary');
  await press(teacher, 'Submit summary');
  await see(teacher, 'Nothing to write');
}

async function startGroup(admin: Page, others: Page[]) {
  await goToMenu(admin, 'Chat');
  await chooseAction(admin, 'New', 'New group');
  await fill(admin, { Name: 'Grade 7 staff' });
  await pick(admin, 'Members', 'Tariq Sample', 'Carla Sample');
  await press(admin, 'Create');
  for (const page of others) {
    await goToMenu(page, 'Chat');
    await page.getByRole('list', { name: 'Chats' }).getByRole('link', { name: 'Grade 7 staff' }).click();
  }
}
