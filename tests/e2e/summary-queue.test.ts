import type { Page } from 'playwright-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { expectSoundDialog } from '../support/axe';
import { pick, screenshot, useBrowsers } from '../support/browser';
import { press } from '../support/page';
import type { HasId, Rest } from '../support/replies';
import { useSchool, type Member } from '../support/school';
import { approveSummary, rejectSummary, submitSummary, summaryOf, type Content } from '../support/summaries';
import { addMeeting, addStaffedBatch } from '../support/timetable';

const school = useSchool();
const browsers = useBrowsers(school);

const HOUR = 3_600_000;
const hoursAgo = (hours: number) => school.now().getTime() - hours * HOUR;

let admin: Member;
beforeAll(async () => {
  admin = await school.add('ADMIN', { name: 'Sample Approver' });
});

/** A batch with one submitted summary for each name, oldest first. */
async function addQueue(...names: string[]) {
  const people = await addStaffedBatch(school);
  const { batch, teacher } = people;
  const submit = async (name: string, hours: number, content?: Content) =>
    submitSummary(
      teacher,
      await addMeeting(school.root, { name, batch, teacher, start: hoursAgo(hours) }),
      content,
    );

  const summaries: Rest<'Summary'>[] = [];
  for (const [index, name] of names.entries()) summaries.push(await submit(name, 20 - 2 * index));
  return { ...people, summaries, submit, path: `/queue?batch=${batch.id}` };
}

const rowsOf = (page: Page) => page.getByRole('list', { name: 'Summaries' }).getByRole('listitem');
const rowOf = (page: Page, name: string) => rowsOf(page).filter({ hasText: name });
const detailOf = (page: Page) => page.getByRole('region', { name: 'Open summary' });
const untilOpen = (page: Page, name: string) => detailOf(page).getByRole('heading', { name }).waitFor();
const untilTab = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).waitFor();
const stored = (summary: HasId & { meeting?: HasId }) => summaryOf(school.root, summary.meeting ?? summary);

describe('the queue', () => {
  test("an admin clears it by keyboard while a coordinator's screen follows", async () => {
    const { coordinator, summaries, path } = await addQueue(
      'Algebra',
      'Biology',
      'Chemistry',
      'Drama',
      'English',
    );
    const watcher = await browsers.open(coordinator, '/queue?status=waiting');
    const page = await browsers.open(admin, path);
    const menuCount = watcher.getByRole('link', { name: /Review queue/ }).locator('.count');
    await untilOpen(page, 'Algebra');
    await expect.poll(() => menuCount.textContent()).toContain('5');

    await page.keyboard.press('a');
    await untilOpen(page, 'Biology');
    await detailOf(watcher).getByText('Sample Approver approved it.').waitFor();
    await untilTab(watcher, 'Waiting 4');
    await expect.poll(() => menuCount.textContent()).toContain('4');

    await page.keyboard.press('r');
    await page.getByLabel(/What should/).waitFor();
    await page.keyboard.type('Add a jar, a bar and a vax');
    await page.keyboard.press('Control+Enter');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await untilOpen(page, 'Chemistry');
    await page.keyboard.press('v');
    await rowOf(watcher, 'Chemistry').getByText('Reviewed', { exact: true }).waitFor();
    await screenshot(watcher, 'queue-following');

    await untilOpen(page, 'Drama');
    for (const key of ['x', 'j', 'x', 'Shift+A']) await page.keyboard.press(key);
    await page.getByRole('dialog', { name: 'Approve 2 summaries?' }).waitFor();
    await page.keyboard.press('Enter');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await untilOpen(page, 'Chemistry');
    await page.keyboard.press('a');

    await untilTab(page, 'Waiting 0');
    await untilTab(watcher, 'Waiting 0');
    await menuCount.waitFor({ state: 'detached' });
    const feed = watcher.getByRole('region', { name: 'Activity' });
    await feed.getByText('Sample Approver approved Chemistry').waitFor();
    expect(await feed.textContent()).toContain('rejected Biology“Add a jar, a bar and a vax”');
    await untilOpen(watcher, 'Algebra');
    expect((await Promise.all(summaries.map(stored))).map(({ status }) => status)).toEqual([
      'APPROVED',
      'REJECTED',
      'APPROVED',
      'APPROVED',
      'APPROVED',
    ]);
  });

  test('the open row stays where it is while rows above it come and go', async () => {
    const { summaries, submit, path } = await addQueue('Algebra', 'Biology', 'Chemistry');
    const page = await browsers.open(admin, path);
    await rowOf(page, 'Biology').getByRole('link').click();
    const place = await rowOf(page, 'Biology').boundingBox();

    await approveSummary(school.root, summaries[0]);
    await approveSummary(school.root, summaries[2]);
    await submit('Oldest', 23, { minutes: 20 });

    await rowOf(page, 'Oldest').getByText('20 of 60 min').waitFor();
    await rowOf(page, 'Chemistry').waitFor({ state: 'detached' });
    expect(await rowOf(page, 'Algebra').textContent()).toContain(`${school.root.name} approved it`);
    expect(await rowOf(page, 'Biology').boundingBox()).toEqual(place);
    await untilOpen(page, 'Biology');
  });

  test('on a phone, a decision leads back to the list, and the chosen tab is in sight', async () => {
    const { summaries, path } = await addQueue('Algebra', 'Biology');
    const page = await browsers.open(admin, `${path}&status=all`, { viewport: 'phone' });
    await untilTab(page, 'Waiting 2');
    const tab = page.getByRole('button', { name: 'All', exact: true });
    await expect.poll(async () => (await tab.boundingBox())?.x).toBeLessThan(350);

    await rowOf(page, 'Algebra').getByRole('link').tap();
    await press(page, 'Approve');

    await rowOf(page, 'Algebra').getByText('Approved', { exact: true }).waitFor();
    expect(await rowsOf(page).count()).toBe(2);
    expect((await stored(summaries[0])).status).toBe('APPROVED');
  });

  test('a summary that comes back to a cleared queue opens', async () => {
    const { teacher, summaries, path } = await addQueue('Algebra');
    const page = await browsers.open(admin, path);
    await untilOpen(page, 'Algebra');
    await page.keyboard.press('r');
    await page.getByLabel(/What should/).fill('Which pages?');
    await page.keyboard.press('Control+Enter');
    await untilTab(page, 'Waiting 0');
    await detailOf(page).waitFor({ state: 'detached' });

    await submitSummary(teacher, summaries[0].meeting, { covered: 'Pages 4 to 9' });

    await detailOf(page).getByText('Pages 4 to 9').waitFor();
  });

  test('where someone else acted first, it says who and what, and overwrites nothing', async () => {
    const { summaries, path } = await addQueue('Algebra', 'Biology', 'Chemistry');
    const page = await browsers.open(admin, path);
    await untilOpen(page, 'Algebra');

    await page.keyboard.press('r');
    await page.getByLabel(/What should/).fill('Too late');
    await approveSummary(school.root, summaries[0]);
    await untilTab(page, 'Waiting 2');
    await page.keyboard.press('Control+Enter');
    await page.getByRole('dialog').getByText(`${school.root.name} approved this summary first`).waitFor();
    await expectSoundDialog(page);
    await page.getByRole('button', { name: 'Cancel' }).click();

    await page.getByLabel('Select all').check({ force: true });
    await rejectSummary(school.root, summaries[1]);
    await page.getByRole('button', { name: 'Approve 2 selected' }).click();
    await expectSoundDialog(page);
    await page.getByRole('dialog').getByRole('button', { name: 'Approve' }).click();
    await page
      .getByRole('dialog', { name: '1 of 2 summaries approved' })
      .getByText('rejected this summary first')
      .waitFor();
    await screenshot(page, 'queue-bulk-results');
    await expectSoundDialog(page);
    await press(page, 'Done');
    await press(page, 'Shortcuts');
    await expectSoundDialog(page);

    expect((await Promise.all(summaries.map(stored))).map(({ status }) => status)).toEqual([
      'APPROVED',
      'REJECTED',
      'APPROVED',
    ]);
  });

  test('filters outlast a reload, and one click reminds a teacher on their own screen', async () => {
    const { coordinator, teacher, batch } = await addQueue();
    await addMeeting(school.root, { name: 'Unwritten', batch, teacher, start: hoursAgo(50) });
    const teacherPage = await browsers.open(teacher, '/summaries');
    const page = await browsers.open(coordinator, '/queue');

    await page.getByRole('button', { name: 'Missing 1' }).click();
    await pick(page, 'Teacher', teacher.name);
    await page.reload();
    await page.getByRole('link', { name: 'Unwritten' }).waitFor();
    await page.getByRole('button', { name: `Remind ${teacher.name}` }).click();

    await teacherPage.getByText(`${coordinator.name} asks you for 1 missing summary`).waitFor();
    await page.getByText('Reminded just now').waitFor();

    await page.getByLabel('Flags').selectOption('Flagged');
    await page.getByText('Nothing matches these filters').waitFor();
  });

  test('a rejected summary is chased from where it is read', async () => {
    const { coordinator, teacher, summaries } = await addQueue('Algebra');
    await rejectSummary(admin, summaries[0]);
    const page = await browsers.open(coordinator, '/queue?status=rejected');

    await detailOf(page)
      .getByRole('button', { name: `Remind ${teacher.name}` })
      .click();
    await detailOf(page).getByText('Reminded just now').waitFor();
    await screenshot(page, 'queue-rejected');

    await press(page, 'Missing 0');
    await page.getByRole('row', { name: teacher.name }).getByText('Reminded just now').waitFor();
    await screenshot(page, 'queue-missing');
  });
});
