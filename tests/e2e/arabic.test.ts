import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { parseCatalog } from '../../languages/parse-catalog';
import { createTranslator } from '../../languages/translator';
import { screenshot, untilLoaded, useBrowsers } from '../support/browser';
import { ok } from '../support/client';
import { useSchool } from '../support/school';
import { actOn, addMeeting, addStaffedBatch } from '../support/timetable';

const school = useSchool();
const browsers = useBrowsers(school);
const arabic = createTranslator('ar', parseCatalog(readFileSync('languages/catalogs/web.ar.po', 'utf8')));

async function languageFilesOf(page: Page) {
  const addresses = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  return [
    ...new Set(addresses.flatMap((address) => /(?<=\.)\w\w\.js$|noto-sans-arabic/.exec(address) ?? [])),
  ].sort();
}

test('an Arabic browser turns the app round, and the language then follows the person', async () => {
  const admin = await school.add('ADMIN');
  const page = await browsers.open(admin, '/calendar?view=week&date=2027-01-06', { locale: 'ar-SA' });
  const stored = async () => (await admin.get(`/api/users/${admin.id}`)).body.language;
  await expect.poll(stored).toBe('ar');

  // In Saudi Arabia a week starts on Sunday, and the clock has 12 hours.
  const sunday = await page.getByText('الأحد 3', { exact: true }).boundingBox();
  const saturday = await page.getByText('السبت 9', { exact: true }).boundingBox();
  expect(sunday!.x).toBeGreaterThan(saturday!.x);
  expect(await page.locator('.top-bar').innerText()).toMatch(/\d:\d\d\s[صم]/);
  const menu = await page
    .getByRole('link', { name: arabic('Calendar', { context: 'menu' }), exact: true })
    .boundingBox();
  expect(menu!.x).toBeGreaterThan(sunday!.x);

  const day = page.getByLabel(arabic('Go to day'));
  await day.fill('١٤ فبراير ٢٠٢٧');
  await day.press('Enter');
  await page.waitForURL(/date=2027-02-14/);
  await page.getByRole('button', { name: arabic('Pick a date') }).click();
  await page.getByRole('dialog', { name: arabic('Calendar') }).waitFor();
  await screenshot(page, 'calendar-arabic');
  expect(await languageFilesOf(page)).toEqual(['ar.js', 'noto-sans-arabic']);

  const elsewhere = await browsers.open(admin, '/');
  await elsewhere.locator('html[lang=ar][dir=rtl] .top-bar').waitFor();
  await elsewhere.getByRole('button', { name: arabic('Theme settings') }).click();
  await elsewhere.getByText('Deutsch').click();
  await elsewhere.getByRole('button', { name: arabic('Save Settings') }).click();
  await elsewhere.getByRole('link', { name: 'Kalender' }).first().waitFor();
  await expect.poll(stored).toBe('de');
  const scripts = (await languageFilesOf(elsewhere)).filter((file) => file.endsWith('.js'));
  expect(scripts).toEqual(['de.js']);
});

test('in Arabic, a line runs from the right, and a date stays whole beside a Latin name', async () => {
  const { coordinator, batch, teacher } = await addStaffedBatch(school);
  const meeting = await addMeeting(coordinator, { batch, teacher, start: '2027-01-13T10:00:00Z' });
  await ok(actOn(coordinator, meeting, 'cancel', { reasonId: 'teacher-illness' }));
  const page = await browsers.open(coordinator, `/classes/${meeting.classId}`, { locale: 'ar' });

  const row = page.getByRole('row').last();
  const status = await row.getByText(arabic('Cancelled')).boundingBox();
  const reason = await row.getByText(arabic('Illness')).boundingBox();
  expect(status!.x).toBeGreaterThan(reason!.x);
  expect(await row.innerText()).toContain('\u200F13\u200F/01');
});

test('the sign-in page downloads no other language until one is chosen', async () => {
  const page = await browsers.visit('/');
  await untilLoaded(page);
  expect(await languageFilesOf(page)).toEqual(['en.js']);

  await page.getByRole('button', { name: 'العربية' }).click();
  await page.locator('html[lang=ar][dir=rtl] .auth-card').waitFor();
  await screenshot(page, 'sign-in-arabic');
});
