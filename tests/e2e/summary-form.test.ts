import type { Page } from 'playwright-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { screenshot, untilLive, useBrowsers } from '../support/browser';
import { press } from '../support/page';
import type { HasId } from '../support/replies';
import { PASSWORD, useSchool, type Member } from '../support/school';
import { approveSummary, rejectSummary, saveDraft, submitSummary, summaryOf } from '../support/summaries';
import { addClass, addMeeting, addStaffedBatch, addSubject, slot } from '../support/timetable';

const school = useSchool();
const browsers = useBrowsers(school);

const HOUR = 3_600_000;
const hoursAgo = (hours: number) => school.now().getTime() - hours * HOUR;

let admin: Member;
beforeAll(async () => {
  admin = await school.add('ADMIN', { name: 'Sample Approver' });
});

const stored = (summary: HasId & { meeting?: HasId }) => summaryOf(school.root, summary.meeting ?? summary);

describe('the form', () => {
  const coveredOf = (page: Page) => page.getByRole('textbox', { name: 'What was covered' });

  async function openForm() {
    const { teacher, batch, students } = await addStaffedBatch(school);
    const meeting = await addMeeting(school.root, { batch, teacher, start: hoursAgo(2) });
    const page = await browsers.open(teacher, `/summaries/${(await stored(meeting)).id}`);
    await coveredOf(page).waitFor();
    return { teacher, students, meeting, page };
  }

  test('a teacher writes on a phone, answers a rejection, and the student gets the homework', async () => {
    const { teacher, batch, students } = await addStaffedBatch(school);
    const subject = await addSubject(school.root, {
      chapters: ['Halves', 'Thirds', 'Tenths', 'Ratios'].map((title) => ({ title })),
    });
    const day = (hours: number) => new Date(hoursAgo(hours)).toISOString().slice(0, 10);
    const weekday = new Date(day(72))
      .toLocaleDateString('en', { weekday: 'long', timeZone: 'UTC' })
      .toUpperCase();
    const when = { from: day(72 + 7 * 24), until: day(72), slots: [slot(weekday, '10:00', 45)] };
    const { meetings } = await addClass(school.root, {
      name: 'Fractions',
      batch,
      teacher,
      subjects: [subject],
      ...when,
    });
    const { subject: syllabus } = await teacher.graphql(
      'query ($id: ID!) { subject(id: $id) { chapters { id } } }',
      subject,
    );
    await submitSummary(teacher, meetings[0], {
      homework: 'Cut a cake in two',
      chapters: [{ chapterId: syllabus.chapters[0].id, finished: true }],
    });

    const page = await browsers.open(teacher, '/summaries', { viewport: 'phone' });
    await page.getByRole('region', { name: 'Overdue' }).getByRole('link', { name: 'Fractions' }).click();
    await page.getByText('Cut a cake in two').waitFor();
    expect(await page.getByLabel('Time taught').inputValue()).toBe('45');
    expect(await page.locator('.chapter-row').allInnerTexts()).toEqual([
      expect.stringContaining('Thirds'),
      expect.stringContaining('Tenths'),
    ]);
    await coveredOf(page).fill('<b>Thirds</b> of things');
    await page.getByLabel('Homework').fill('Share a pizza');
    await page.locator('.chapter-row').getByText('Thirds').click();
    await page.getByRole('radiogroup', { name: students[0].name }).getByLabel('Late').check();
    await screenshot(page, 'summary-form-phone');
    await page.getByRole('button', { name: 'Submit summary' }).click();
    await page.getByText('Nothing to write').waitFor();

    await rejectSummary(admin, await stored(meetings[1]), 'Which pages?');
    await page.getByRole('region', { name: 'Notifications' }).getByText('Which pages?').waitFor();
    await page.getByRole('region', { name: 'Returned to you' }).getByRole('link').click();
    await page.getByText('Rejected by Sample Approver').waitFor();
    await page.getByLabel('Note for staff').fill('Pages 4 to 6');
    await page.getByRole('button', { name: 'Submit summary' }).click();
    await page.getByText('Nothing to write').waitFor();
    await approveSummary(admin, await stored(meetings[1]));

    const homework = await browsers.open(students[0], '/past-classes', { viewport: 'phone' });
    const card = await homework.getByRole('region', { name: 'Fractions' }).innerText();
    expect(card).toMatch(/Late.+Share a pizza.+<b>Thirds<\/b> of things.+Thirds in progress/s);
    expect(card).not.toMatch(/Pages 4|Which pages/);
    expect(await homework.getByRole('search').count()).toBe(0);
    await homework.getByRole('link', { name: 'Message the teacher' }).tap();
    await homework.getByRole('heading', { name: teacher.name }).waitFor();
  });

  test('a draft survives a reload, even before it could be sent', async () => {
    const { meeting, page } = await openForm();
    await coveredOf(page).fill('Saved');
    await page.getByText('Draft saved').waitFor();
    expect((await stored(meeting)).covered).toBe('Saved');

    await page.route('**/graphql', (route) => route.abort());
    await coveredOf(page).fill('Saved, and more');
    await page.getByText('Kept on this device only').waitFor();
    await page.unrouteAll();
    await page.reload();
    await untilLive(page);

    expect(await coveredOf(page).inputValue()).toBe('Saved, and more');
    await page.getByText('Draft saved').waitFor();
    expect((await stored(meeting)).covered).toBe('Saved, and more');
    expect(await page.evaluate('JSON.stringify(localStorage)')).not.toContain('and more');
  });

  test('signing out leaves no unsaved draft in the browser', async () => {
    const { page } = await openForm();
    await page.route('**/graphql', (route) => route.abort());
    await coveredOf(page).fill('Private');
    await page.getByText('Kept on this device only').waitFor();

    await press(page, 'Sign out');
    await press(page, 'Erase and sign out');
    await page.getByLabel('Password', { exact: true }).waitFor();

    expect(await page.evaluate('JSON.stringify(localStorage)')).not.toContain('Private');
  });

  test('a draft survives an expired login', async () => {
    const { teacher, meeting, page } = await openForm();

    await page.context().clearCookies();
    await coveredOf(page).fill('Typed while signed out');
    const login = page.getByRole('dialog');
    await login.getByLabel('Email').fill(teacher.email);
    await login.getByLabel('Password', { exact: true }).fill(PASSWORD);
    await login.getByRole('button', { name: 'Sign in' }).click();
    await login.waitFor({ state: 'detached' });
    await page.getByRole('button', { name: 'Submit summary' }).click();

    await expect
      .poll(() => stored(meeting))
      .toMatchObject({ status: 'SUBMITTED', covered: 'Typed while signed out' });
  });

  test('a draft that was changed elsewhere is merged by field, and overwritten only by choice', async () => {
    const { teacher, meeting, page, students } = await openForm();
    const [{ id: studentId, name }] = students;
    await coveredOf(page).fill('Begun');
    await page.getByText('Draft saved').waitFor();
    await saveDraft(teacher, await stored(meeting), {
      covered: 'From the phone',
      homework: 'Page 4',
      staffNote: 'Noisy line',
      attendance: [{ studentId, presence: 'ABSENT' }],
    });

    await coveredOf(page).fill('From the laptop');
    const conflict = page.getByRole('group', { name: 'What was covered' });
    await conflict.getByText('From the phone').waitFor();
    expect((await stored(meeting)).covered).toBe('From the phone');
    expect(await page.getByLabel('Homework').inputValue()).toBe('Page 4');
    expect(await page.getByRole('radiogroup', { name }).getByLabel('Absent').isChecked()).toBe(true);
    await screenshot(page, 'summary-conflict');
    await page.setViewportSize({ width: 375, height: 740 });
    await screenshot(page, 'summary-conflict-phone');
    await conflict.getByRole('button', { name: 'Keep mine' }).click();

    await page.getByText('Draft saved').waitFor();
    const saved = await stored(meeting);
    expect(saved).toMatchObject({ covered: 'From the laptop', homework: 'Page 4', staffNote: 'Noisy line' });
    expect(saved.attendance).toContainEqual({
      student: expect.objectContaining({ id: studentId }),
      presence: 'ABSENT',
      reported: null,
    });

    await coveredOf(page).fill('Long. '.repeat(700));
    await page.getByText('Use at most 4,000 characters.', { exact: true }).waitFor();
    await page.getByText('Kept on this device only. Check “What was covered”.').waitFor();
  });

  test('text typed offline stays in view when the summary is submitted elsewhere', async () => {
    const { teacher, meeting, page } = await openForm();
    await page.route('**/graphql', (route) => route.abort());
    await coveredOf(page).fill('Typed in a tunnel');
    await page.getByText('Kept on this device only').waitFor();

    await submitSummary(teacher, meeting);
    await page.unrouteAll();
    const unsaved = page.getByRole('alert').filter({ hasText: 'What you typed here was not saved' });
    await unsaved.getByText('Typed in a tunnel').waitFor();

    await page.goto(new URL('/summaries', page.url()).href);
    await page.getByRole('link', { name: 'Typed in a tunnel' }).click();
    await unsaved.waitFor();
    await screenshot(page, 'summary-unsaved');
    await press(page, 'Discard');
    await page.getByRole('alertdialog').getByRole('button', { name: 'Discard' }).click();
    await unsaved.waitFor({ state: 'detached' });
    expect(await page.evaluate('JSON.stringify(localStorage)')).not.toContain('tunnel');
  });
});
