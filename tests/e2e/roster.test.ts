import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { screenshot, useBrowsers } from '../support/browser';
import { sampleRoster } from '../support/rosters';
import { useSchool } from '../support/school';
import { addBatch } from '../support/timetable';

const school = useSchool();
const browsers = useBrowsers(school);

const file = (text: string | Buffer) => ({
  name: 'roster.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from(text),
});

async function countPeople() {
  return (await school.root.graphql('{ users { totalCount } }')).users.totalCount;
}

test('an admin previews a roster line by line, imports it, and finds that a second import changes nothing', async () => {
  await addBatch(school.root, { name: 'Sample cohort' });
  const roster = file(
    `${sampleRoster('by-hand.csv')};not an address;;;Bad Sample;\n;new@example.com;;Nowhere;New Sample;\n`,
  );
  const page = await browsers.open(school.root, '/people/import');
  const chooser = page.getByLabel('Roster file');
  const lines = page.getByRole('table', { name: 'Lines of the file' }).locator('tbody tr');
  await screenshot(page, 'import-empty');

  await chooser.setInputFiles(file('Name,Phone\nA,1'));
  await page.getByRole('alert').getByText('The file has no email column').waitFor();

  await chooser.setInputFiles(roster);
  await page.getByText('Answer 1 question above').waitFor();
  await page.getByLabel('does not have: “Nowhere”').selectOption('no');
  await page.getByText('This will add 4 people').waitFor();
  await page.getByText('Mail an invitation').click();
  await page.getByText('and invite 4 people').waitFor();
  await screenshot(page, 'import-preview');
  await page.getByRole('button', { name: 'Refused 1' }).click();
  expect(await lines.allInnerTexts()).toEqual([
    expect.stringMatching(/8\s+Bad Sample.*is not an email address/s),
  ]);
  expect(await countPeople()).toBe(1);

  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await page
    .getByText('The import added 4 people, added 1 guardian, made 1 family link and invited 4 people')
    .waitFor();
  await screenshot(page, 'import-done');
  // The admin, the four, and the guardian whom one line names.
  expect(await countPeople()).toBe(6);

  await page.getByRole('button', { name: 'Import another file' }).click();
  await chooser.setInputFiles(roster);
  await page.getByLabel('does not have: “Nowhere”').selectOption('no');
  await page.getByText('This file changes nothing').waitFor();

  await chooser.setInputFiles(
    file(
      'Name,Email,Batch,Kind\nTwo Rows,two@example.com,Sample cohort,Teacher\nTwo Rows,two@example.com,Sample cohort,',
    ),
  );
  await page.getByText('This will add 1 person and invite 1 person', { exact: true }).waitFor();
  await page.getByText('These look like roles, but are not read: Kind.').waitFor();
  await screenshot(page, 'import-notes');
});

async function download(page: Page, start: Promise<void>) {
  const [saved] = await Promise.all([page.waitForEvent('download'), start]);
  return readFileSync(await saved.path(), 'utf8');
}

test('headings in another language are explained once, and the refused lines are corrected in their own file', async () => {
  const page = await browsers.open(school.root, '/people/import');
  const chooser = page.getByLabel('Roster file');
  await chooser.setInputFiles(
    file('Имя;Почта;Обувь\nАнна Пример;anna@example.com;36\nБорис Пример;boris at example.com;40'),
  );
  await page.getByLabel('Read Имя as').selectOption('name');
  await screenshot(page, 'import-columns');
  await page.getByLabel('Read Почта as').selectOption('email');
  await page.getByText('This will add 1 person').waitFor();

  const refused = await download(
    page,
    page.getByRole('button', { name: 'Download the refused lines' }).click(),
  );
  await chooser.setInputFiles(file(refused.replace(' at ', '@')));
  await page.getByRole('row', { name: /Борис Пример boris@example.com New/ }).waitFor();
});

test('the samples of subjects and rates import through the same screen, after that of the roster', async () => {
  const page = await browsers.open(school.root, '/');
  await screenshot(page, 'setup-steps');

  async function importSample(path: string, name: string, effect: string, answer?: () => Promise<unknown>) {
    await page.goto(path);
    const sample = await download(page, page.getByRole('link', { name: `Sample ${name}` }).click());
    await page.locator('input[type=file]').setInputFiles(file(sample));
    await answer?.();
    await page.getByText(`This will add ${effect}`).waitFor();
    await screenshot(page, `import-${name}`);
    expect(await page.getByText(/refused and left out|a check\./).count()).toBe(0);
    await page.getByRole('button', { name: 'Import', exact: true }).click();
    await page.getByText(`The import added ${effect}`).waitFor();
  }

  await importSample('/people/import', 'roster', '6 people', () =>
    page.getByLabel('Make them?').selectOption('yes'),
  );
  await importSample('/subjects/import', 'subjects', '2 subjects');
  await importSample('/money/rates/import', 'rates', '5 rates');
});

test('a coordinator on a phone pages and searches through a long preview', async () => {
  const students = Array.from({ length: 250 }, (_, n) => `Sample ${n},long${n}@example.com`);
  const page = await browsers.open(await school.add('COORDINATOR'), '/people/import', {
    viewport: 'phone',
    theme: 'dark',
  });
  await page.getByLabel('Roster file').setInputFiles(file(['name,email', ...students].join('\n')));
  await page.getByText('This will add 250 people').waitFor();
  await screenshot(page, 'import-phone');

  await page.getByRole('button', { name: 'Next' }).click();
  await page.getByText('101–200 of 250').waitFor();
  await page.getByLabel('Search the lines').fill('long249');
  await expect
    .poll(() => page.locator('tbody tr').allInnerTexts())
    .toEqual([expect.stringContaining('Sample 249')]);
});
