import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { addDays, formatDay } from '../../web/ui/format';
import { pick, screenshot, useBrowsers } from '../support/browser';
import { ok } from '../support/client';
import { press, typeDay, typeHour } from '../support/page';
import { useSchool } from '../support/school';
import {
  actOn,
  addBatch,
  addClass,
  addMeeting,
  addStaffedBatch,
  addSubject,
  meetingsOf,
  slot,
} from '../support/timetable';

const school = useSchool();
const browsers = useBrowsers(school);

/** Two weeks after the school's clock starts. */
const TUESDAY = '2027-01-12';

const cards = (page: Page) => page.locator('.event-card');
const cardTexts = (page: Page) => () => cards(page).allInnerTexts();

test('a class is booked, moved and cancelled in India, and a student in Dubai sees each step live', async () => {
  const coordinator = await school.add('COORDINATOR', { timeZone: 'Asia/Kolkata' });
  const teacher = await school.add('TEACHER');
  const student = await school.add('STUDENT', { timeZone: 'Asia/Dubai' });
  const batch = await addBatch(coordinator, {
    coordinators: [coordinator],
    students: [student],
    timeZone: 'Asia/Dubai',
  });
  const subject = await addSubject(school.root);
  const watching = await browsers.open(student, `/calendar?date=${TUESDAY}`, { timeZone: 'Asia/Dubai' });
  const page = await browsers.open(coordinator, '/classes/new', { timeZone: 'Asia/Kolkata' });

  await page.getByLabel('Name').fill('Algebra');
  await pick(page, 'Batch', batch.name);
  await pick(page, 'Subjects', subject.name);
  await pick(page, 'Teacher', teacher.name);
  await page.getByLabel('Weekday').selectOption('Tuesday');
  await typeHour(page, '17');
  await typeDay(page, 'First day', TUESDAY);
  await typeDay(page, 'Last day', addDays(TUESDAY, 14));
  await page.getByLabel('Details').fill('Bring a ruler');
  await page.getByLabel('Join link').fill('http://meet.example.com/sample');
  await page.getByRole('heading', { name: '3 meetings' }).waitFor();
  await press(page, 'Add class');
  await page.getByText('Enter a link that starts with https://.').waitFor();
  await page.getByLabel('Join link').fill('https://meet.example.com/sample');
  await screenshot(page, 'class-form');
  await press(page, 'Add class');

  await page.getByRole('heading', { name: 'Algebra' }).waitFor();
  const [first] = await meetingsOf(coordinator, { id: page.url().split('/').at(-1)! });
  expect(first.start).toBe(`${TUESDAY}T13:00:00.000Z`);
  await expect.poll(cardTexts(watching)).toEqual([expect.stringContaining('5\u00A0pm–6\u00A0pm Algebra')]);
  for (const words of [subject.name, teacher.name, 'Zoom', 'Bring a ruler']) {
    expect(await cards(watching).innerText()).toContain(words);
  }
  await cards(watching).click();
  await watching.getByRole('dialog').getByRole('link', { name: 'https://meet.example.com/sample' }).waitFor();
  await watching.keyboard.press('Escape');

  await page.goto(`/calendar?date=${TUESDAY}`);
  await expect.poll(cardTexts(page)).toEqual([expect.stringContaining('18:30–19:30')]);
  await cards(page).hover();
  const box = (await cards(page).boundingBox())!;
  await page.mouse.move(box.x + 300, box.y + 6);
  await page.mouse.down();
  await page.mouse.move(box.x + 300, box.y + 6 + box.height, { steps: 8 });
  await page.mouse.up();
  await page.getByText(`That is ${formatDay(TUESDAY)} 18:00 in Asia/Dubai`).waitFor();
  await page.getByLabel('Reason').selectOption('Teacher: Planned leave');
  await screenshot(page, 'reschedule');
  await press(page, 'Reschedule');
  await expect
    .poll(cardTexts(watching))
    .toEqual([expect.stringMatching(/6\spm–7\spm Algebra\s+Moved: Planned leave/)]);
  await expect.poll(cardTexts(page)).toEqual([expect.stringContaining('19:30–20:30')]);

  await page.getByRole('button', { name: /Algebra/ }).press('Enter');
  await press(page, 'Cancel meeting');
  await page.getByLabel('Reason').selectOption('School: Platform outage');
  await press(page, 'Cancel meeting');
  await expect.poll(cardTexts(watching)).toEqual([expect.stringContaining('Cancelled: Platform outage')]);
  await cards(watching).click();
  await watching.getByRole('dialog').getByText('Platform outage').waitFor();
  expect(await watching.getByRole('link', { name: 'https://meet.example.com/sample' }).count()).toBe(0);
});

test("an evening class in New York is on the 11th there and the 12th in Kolkata, whatever the browser's zone", async () => {
  const teacher = await school.add('TEACHER', { timeZone: 'America/New_York' });
  const student = await school.add('STUDENT', { timeZone: 'Asia/Kolkata' });
  const batch = await addBatch(school.root, { students: [student], timeZone: 'America/New_York' });
  await addClass(school.root, {
    batch,
    teacher,
    from: '2027-01-11',
    until: '2027-01-11',
    slots: [slot('MONDAY', '19:30')],
  });

  for (const [person, day, time, other] of [
    [teacher, '2027-01-11', '19:30', 'Later'],
    [student, '2027-01-12', '6\u00A0am', 'Earlier'],
  ] as const) {
    const page = await browsers.open(person, `/calendar?date=${day}`, { timeZone: 'Pacific/Auckland' });
    await expect.poll(cardTexts(page)).toEqual([expect.stringContaining(time)]);
    await Promise.all([page.waitForResponse('**/graphql'), press(page, other)]);
    await page.locator('.calendar-grid[aria-busy="false"]').waitFor();
    await expect.poll(cardTexts(page)).toEqual([]);
  }
});

test("a crowded day's link opens that day's list, west of Greenwich too", async () => {
  const viewer = await school.add('ACADEMIC_HEAD', { timeZone: 'America/Los_Angeles' });
  const batch = await addBatch(school.root, { timeZone: 'America/Los_Angeles' });
  const slots = ['08', '09', '10', '11', '12', '13', '14'].map((hour) => slot('WEDNESDAY', `${hour}:00`));
  await addClass(school.root, {
    batch,
    teacher: await school.add('TEACHER'),
    from: '2027-06-16',
    until: '2027-06-16',
    slots,
  });

  const page = await browsers.open(viewer, `/calendar?view=month&date=2027-06-01&batch=${batch.id}`);
  await page
    .getByText(/\+\d more/)
    .filter({ visible: true })
    .click();
  await page.getByRole('heading', { name: '16-06-2027 to 22-06-2027' }).waitFor();
  await expect.poll(() => page.locator('.event-card-list').count()).toBe(7);
});

test('a coordinator adds a batch, finds cover, cancels a holiday and books a make-up', async () => {
  const coordinator = await school.add('COORDINATOR');
  const [teacher, substitute, student] = [
    await school.add('TEACHER'),
    await school.add('TEACHER'),
    await school.add('STUDENT'),
  ];
  const page = await browsers.open(coordinator, '/batches');
  await press(page, 'Add batch');
  await page.getByRole('dialog').getByLabel('Name').fill('Evening group');
  await pick(page, 'Students', student.name);
  await press(page, 'Add');
  await page.getByRole('heading', { name: '1 student' }).waitFor();

  const batch = { id: page.url().split('/').at(-1)! };
  const series = await addClass(coordinator, {
    batch,
    teacher,
    name: 'Poetry',
    from: TUESDAY,
    until: addDays(TUESDAY, 7),
    slots: [slot('TUESDAY', '10:00')],
  });
  await page.getByRole('region', { name: 'Next meetings' }).getByText('Poetry').first().click();
  const covering = await browsers.open(substitute, '/');
  await page.getByRole('button', { name: 'Find cover' }).waitFor();
  await page.goto('/cover?tab=away');
  await pick(page, 'Who is away?', teacher.name);
  await page.getByRole('button', { name: 'Find cover' }).first().click();
  await pick(page, 'Teacher', substitute.name);
  await press(page, 'Give it to them');
  await covering.getByRole('region', { name: 'Next classes' }).getByText('Poetry').waitFor();

  await page.goto('/cover');
  await press(page, 'Cancel whole days');
  await typeDay(page, 'First day', addDays(TUESDAY, 7));
  await page.getByLabel('First day', { exact: true }).and(page.locator('input')).press('Enter');
  await page.getByText('This cancels 1 meeting in 1 batch.').waitFor();
  await press(page, 'Cancel these meetings');

  await press(page, 'Book a make-up');
  await typeDay(page, 'Day', addDays(TUESDAY, 9));
  await press(page, 'Book');
  await page.getByRole('link', { name: `Made up ${formatDay(addDays(TUESDAY, 9))}` }).waitFor();
  expect((await meetingsOf(coordinator, series)).map(({ status, teacher: { id } }) => [status, id])).toEqual([
    ['SCHEDULED', substitute.id],
    ['CANCELLED', teacher.id],
    ['SCHEDULED', teacher.id],
  ]);
});

test('editing a series shows a clash before saving, and keeps what was typed when it is refused', async () => {
  const { coordinator, teacher, batch } = await addStaffedBatch(school);
  const series = await addClass(coordinator, {
    batch,
    teacher,
    from: TUESDAY,
    until: addDays(TUESDAY, 7),
    slots: [slot('TUESDAY', '10:00')],
  });
  const chess = await addMeeting(coordinator, {
    batch,
    teacher,
    name: 'Chess',
    start: `${addDays(TUESDAY, 7)}T12:00Z`,
  });
  const page = await browsers.open(coordinator, `/classes/${series.id}/edit`);

  await typeHour(page, '12');
  await page.getByText('The teacher is busy on 1 date.').waitFor();
  await screenshot(page, 'class-edit-clash');
  await press(page, 'Save');
  await page
    .getByRole('alert')
    .getByText(/already teaches Chess/)
    .waitFor();

  await ok(actOn(coordinator, chess, 'cancel'));
  await press(page, 'Save');
  await expect.poll(() => page.getByRole('cell', { name: /12:00–13:00/ }).count()).toBe(2);
});

test('a phone opens on a list, in which a teacher moves their own meeting', async () => {
  const { coordinator, teacher, batch } = await addStaffedBatch(school);
  await addMeeting(coordinator, { batch, teacher, name: 'Drawing', start: `${TUESDAY}T09:00Z` });
  const page = await browsers.open(teacher, `/calendar?date=${addDays(TUESDAY, -3)}`, {
    viewport: 'phone',
    theme: 'dark',
  });

  await cards(page).tap();
  expect(await page.getByRole('button', { name: 'Find cover' }).count()).toBe(0);
  await press(page, 'Reschedule');
  await typeHour(page, '11');
  await page.getByLabel('Reason').selectOption('Student: Travel');
  await screenshot(page, 'reschedule-phone');
  await press(page, 'Reschedule');
  await expect.poll(cardTexts(page)).toEqual([expect.stringContaining('11:00–12:00 Drawing')]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(375);
});
