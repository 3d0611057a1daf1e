import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { COLOUR_RULES, seriousFaults, setTheme } from '../support/axe';
import { screenshot, untilLoaded, useBrowsers } from '../support/browser';
import { openDirect, send } from '../support/chat';
import { ok } from '../support/client';
import { linkGuardian } from '../support/families';
import { goToMenu, press, see, seeHeading } from '../support/page';
import { useSchool, type Member } from '../support/school';
import { addBatch, addClass } from '../support/timetable';

const school = useSchool();
const browsers = useBrowsers(school);

let teacher: Member;
let guardian: Member;

beforeAll(async () => {
  teacher = await school.add('TEACHER', { name: 'Orla Sample' });
  guardian = await school.add('GUARDIAN');
  const student = await school.add('STUDENT');
  await ok(linkGuardian(school.root, student, guardian));
  const batch = await addBatch(school.root, { name: 'Orchestra', students: [student] });
  await addClass(school.root, { name: 'Organ', batch, teacher });
  const other = await addBatch(school.root, { name: 'Orators' });
  await addClass(school.root, { name: 'Oratory', batch: other, teacher: await school.add('TEACHER') });
  await send(school.root, await openDirect(school.root, teacher), 'A sample message');
});

const menuOf = (page: Page) => page.locator('.side-menu .menu-label:visible').allInnerTexts();

async function resultsOf(page: Page) {
  await page.locator('#search-results[aria-busy="false"]').waitFor({ state: 'attached' });
  return page.getByRole('option').locator('bdi:first-child').allInnerTexts();
}

test('an admin finds records and starts actions by keyboard, and no key is lost while the box loads', async () => {
  const page = await browsers.open(school.root, '/profile');
  await untilLoaded(page);
  let release!: () => void;
  const typed = new Promise<void>((resolve) => (release = resolve));
  await page.route(/search-box.*\.js$/, (route) => typed.then(() => route.continue()));
  await page.keyboard.press('Control+k');
  await page.keyboard.type('o');
  release();
  await page.getByRole('combobox', { name: 'Search' }).waitFor();
  await page.keyboard.type('r');
  expect(await resultsOf(page)).toEqual(
    expect.arrayContaining(['Orla Sample', 'Orchestra', 'Orators', 'Organ', 'Reports']),
  );
  await screenshot(page, 'search');
  expect(await seriousFaults(page, { within: '.search-box' })).toEqual([]);
  await setTheme(page, 'dark');
  expect(await seriousFaults(page, { within: '.search-box', rules: COLOUR_RULES })).toEqual([]);

  await page.keyboard.type('ch');
  expect(await resultsOf(page)).toEqual(['Orchestra', 'Organ']);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await seeHeading(page, 'Organ');

  await press(page, 'Search');
  await page.keyboard.type('nobody at all');
  await see(page, 'Nothing matches');
  await page.keyboard.press('Escape');
  await page.locator('.search-button:focus').waitFor();

  await page.keyboard.press('Control+k');
  await page.keyboard.type('add per');
  await page.keyboard.press('Enter');
  await page.getByRole('dialog', { name: 'Add person' }).waitFor();
});

test("a teacher's menu is short, and the rest unfolds", async () => {
  const page = await browsers.open(teacher);
  expect(await menuOf(page)).toEqual([
    'Today',
    'Calendar',
    'Chat',
    'Reports',
    'Summaries',
    'Hand-ins',
    'Subjects',
  ]);
  await goToMenu(page, 'My hours');
  await press(page, 'Planning');
  await expect.poll(async () => (await menuOf(page)).slice(-2)).toEqual(['Subjects', 'My hours']);
  await screenshot(page, 'menu-teacher');
});

test("a guardian's phone has tabs, and their search finds only their family's classes", async () => {
  const page = await browsers.open(guardian, '/', { viewport: 'phone' });
  const tabs = await page.locator('.tab-bar .menu-link').allInnerTexts();
  expect(tabs).toEqual(['Today', 'Calendar', 'Homework', 'Chat', 'Menu']);
  await screenshot(page, 'tabs-guardian');

  await press(page, 'Search');
  await page.getByRole('combobox', { name: 'Search' }).fill('or');
  const found = await resultsOf(page);
  expect(found).toContain('Organ');
  expect(found.filter((text) => ['Oratory', 'Orators', 'Orchestra'].includes(text))).toEqual([]);
  await screenshot(page, 'search-phone');
  await page.getByRole('option', { name: 'Organ' }).tap();
  await seeHeading(page, 'Organ');
});
