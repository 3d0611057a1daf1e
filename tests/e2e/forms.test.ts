import { expect, test } from 'vitest';
import { screenshot, useBrowsers } from '../support/browser';
import { ok } from '../support/client';
import { fill, press, see } from '../support/page';
import { useSchool } from '../support/school';
import { addBatch } from '../support/timetable';

const school = useSchool();
const browsers = useBrowsers(school);

test('settings keep unsaved typing when another admin saves', async () => {
  const page = await browsers.open(school.root, '/settings');
  await fill(page, { Name: 'Half-typed school' });
  const other = await school.add('ADMIN');
  await other.graphql('mutation { schoolUpdate(input: { coordinatorsMayApprove: true }) { name } }');

  await expect.poll(() => page.getByLabel('Coordinators may approve summaries').isChecked()).toBe(true);
  expect(await page.getByLabel('Name', { exact: true }).inputValue()).toBe('Half-typed school');
});

test('adding again after a lost reply makes one', async () => {
  const page = await browsers.open(school.root, '/subjects');
  await page.getByRole('button', { name: 'Add subject' }).first().click();
  await fill(page, { Name: 'Sample geometry' });
  await page.route('/graphql', async (route) => {
    if (!route.request().postData()?.includes('subjectCreate')) return route.continue();
    await route.fetch();
    await route.abort();
  });
  await press(page, 'Add');
  await press(page, 'OK');
  await page.unroute('/graphql');
  await press(page, 'Add');

  await see(page, 'Subject added');
  expect(await school.db.selectFrom('subjects').select('name').execute()).toEqual([
    { name: 'Sample geometry' },
  ]);
});

test('a day is picked by keyboard, and a time that cannot be read is marked', async () => {
  await ok(
    school.root.put('/api/users/add', { name: 'Sample Teacher', email: 't@example.com', roles: ['Teacher'] }),
  );
  await addBatch(school.root);
  const page = await browsers.open(school.root, '/classes/new', { viewport: 'phone' });
  await fill(page, { Time: '25', 'Last day': '13 Jan 2027' });
  await see(page, 'Enter a time, such as 17:30.');

  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.getByRole('dialog', { name: 'Calendar' }).waitFor();
  await screenshot(page, 'date-picker-phone');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect.poll(() => page.getByLabel('Last day').inputValue()).toBe('14-01-2027');
  await page.getByRole('dialog', { name: 'Calendar' }).waitFor({ state: 'detached' });
  await screenshot(page, 'typed-fields-phone');
});
