import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { expectSoundDialog } from '../support/axe';
import { pick, screenshot, useBrowsers } from '../support/browser';
import { useSchool } from '../support/school';
import { SMALL_SCHOOL_START, buildSmallSchool, type SmallSchool } from '../support/small-school';

const school = useSchool({ now: SMALL_SCHOOL_START });
const browsers = useBrowsers(school);
let small: SmallSchool;
beforeAll(async () => void (small = await buildSmallSchool(school)));

const JANUARY = 'year=2027&month=1';

function rowsOf(page: Page, table: string) {
  const rows = page.getByRole('table', { name: table }).locator('tbody tr');
  return expect.poll(async () =>
    (await rows.allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim()),
  );
}

test("the accountant checks last month's hours, exports them and locks the month", async () => {
  const page = await browsers.open(small.accountant);
  await screenshot(page, 'reports-today');
  await page.getByRole('link', { name: 'January: 5 h 10 min approved' }).click();
  await rowsOf(page, 'Teacher hours').toEqual([
    'Sam Sample 1 h 45 min 2 meetings 0 0 0 0',
    'Tara Sample 3 h 25 min 4 meetings 30 min 1 meeting 2 h 20 min 2 meetings 1 h 1 meeting 1 h 1 meeting',
  ]);
  await screenshot(page, 'reports-hours');

  await page.getByRole('link', { name: '2 h 20 min' }).first().click();
  await rowsOf(page, 'Meetings').toEqual([
    expect.stringContaining('Rejected'),
    expect.stringContaining('Pending'),
  ]);
  await screenshot(page, 'reports-rows');
  await page.getByRole('link', { name: 'Teacher hours' }).click();
  // The page that is being left has a Batch filter too.
  await rowsOf(page, 'Teacher hours').toHaveLength(2);

  await pick(page, 'Batch', 'Beta');
  await rowsOf(page, 'Teacher hours').toEqual(['Sam Sample 1 h 1 meeting 0 0 0 0']);
  await page.getByRole('button', { name: 'Export' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: 'CSV' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('teacher-hours-2027-01-exported-03-02-2027.csv');
  expect(await readFile(await download.path(), 'utf8')).toMatch(
    new RegExp(`\r\nSam Sample,1,60,1,0,0,0,0,0,0,2027-01-01,2027-01-31,0,0,${small.sam.id}\r\n$`),
  );

  await page.getByRole('button', { name: 'Lock a period' }).click();
  await rowsOf(page, 'Unapproved summaries').toHaveLength(2);
  await screenshot(page, 'reports-lock');
  await expectSoundDialog(page);
  await page.getByRole('button', { name: 'Lock with 2 unapproved' }).click();
  await page.locator('.page-header').getByText('Locked through 31-01-2027').waitFor();

  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.getByRole('button', { name: 'Lock a period' }).click();
  await page.getByText('Every finished month is already locked').waitFor();
  expect(await page.getByLabel('Last day to lock').inputValue()).toBe('');
  await screenshot(page, 'reports-lock-again');

  const root = await browsers.open(school.root, '/reports');
  await root.getByRole('button', { name: 'Unlock' }).click();
  await expectSoundDialog(root);
});

test('a choice made before the last one is drawn does not undo it', async () => {
  const page = await browsers.open(school.root, '/reports/class-log?year=2027&month=2');
  await page.getByLabel('Year').waitFor();
  await page.evaluate(async () => {
    // Between the steps, only what is already under way can run: the browser gets no turn to draw.
    for (const [label, value] of Object.entries({ Year: '2026', Month: '12' })) {
      const select = document.querySelector<HTMLSelectElement>(`select[aria-label="${label}"]`)!;
      select.value = value;
      select.dispatchEvent(new Event('change', { bubbles: true }));
      await Promise.resolve();
    }
    document.querySelector<HTMLElement>('.view-tabs > :nth-child(2)')!.click();
  });
  await page.waitForURL('**/reports/teacher-hours?year=2026&month=12');
});

test('an admin goes through the other reports, and the period goes with them', async () => {
  const page = await browsers.open(school.root, '/reports');
  const tab = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await page.getByLabel('Month', { exact: true }).selectOption('January');
  await rowsOf(page, 'Meetings').toHaveLength(11);
  await screenshot(page, 'reports-class-log');

  await tab('Attendance');
  await rowsOf(page, 'Attendance by student').toContain('Ben Sample Alpha Absent 3 in a row 25% 0 1 3 1 5');
  await screenshot(page, 'reports-attendance');

  await tab('Chapter coverage');
  await page.getByText('1 of 3 chapters finished').click();
  await rowsOf(page, 'Chapters of Maths').toContain('Fractions Finished 01-01-2027 1');
  await page.getByLabel('Month', { exact: true }).selectOption('February');
  await page.getByText('No lesson since 31-01-2027').waitFor();
  await screenshot(page, 'reports-coverage');
  await page.getByLabel('Month', { exact: true }).selectOption('January');

  await tab('Cancellations');
  await rowsOf(page, 'Cancellations').toEqual(['Student: Illness 1 1 1 h', 'School: Holiday 1 0 1 h']);
  await screenshot(page, 'reports-cancellations');

  await tab('Class log');
  await rowsOf(page, 'Meetings').toHaveLength(11);
  await page.getByLabel('Period').selectOption('Week');
  await page.getByLabel('Week', { exact: true }).waitFor();
  await page.getByLabel('Year').selectOption('2026');
  await page.getByLabel('Week', { exact: true }).selectOption('Week 53: 28-12 to 03-01');
  await rowsOf(page, 'Meetings').toHaveLength(2);
  expect(await page.getByLabel('Year').locator('option').allInnerTexts()).toEqual([
    '2027',
    '2026',
    '2025',
    '2024',
    '2023',
    '2022',
    '2021',
    '2020',
    '2019',
    '2018',
    '2017',
  ]);
});

test('on a phone, a student reads their own attendance and a coordinator the hours', async () => {
  const student = await browsers.open(small.ben, `/reports?${JANUARY}`, { viewport: 'phone' });
  await rowsOf(student, 'Attendance by student').toEqual([expect.stringContaining('Ben Sample')]);
  await screenshot(student, 'reports-student-phone');
  await student.getByRole('heading', { name: 'Attendance' }).waitFor();
  await student.getByRole('link', { name: '3', exact: true }).click();
  await rowsOf(student, 'Attendance marks').toHaveLength(3);

  const coordinator = await browsers.open(small.cora, `/reports/teacher-hours?${JANUARY}`, {
    viewport: 'phone',
    theme: 'dark',
  });
  await rowsOf(coordinator, 'Teacher hours').toHaveLength(2);
  await screenshot(coordinator, 'reports-hours-phone');

  expect(await coordinator.getByRole('search').count()).toBe(0);
  await coordinator.getByRole('button', { name: 'January 2027' }).tap();
  await coordinator.getByLabel('Month', { exact: true }).selectOption('March');
  await coordinator.getByRole('button', { name: 'March 2027' }).waitFor();
});
