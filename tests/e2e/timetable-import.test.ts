import { expect, test } from 'vitest';
import { screenshot, useBrowsers } from '../support/browser';
import { useSchool } from '../support/school';
import { addBatch } from '../support/timetable';
import { classesOf } from '../support/timetable-import';

const school = useSchool();
const browsers = useBrowsers(school);

const TIMETABLE = [
  'Lesson;Group;Tutor;Day;Time;From',
  'Sample art;Sample cohort;Ms Sample;Mon, Wed;16:00-17:00;18/01/2027',
  'Sample music;Sample cohort;Ada Sample;Mon;16:30-17:00;18/01/2027',
].join('\n');

test('an admin answers what a timetable leaves open, sees its clash, and imports the rest', async () => {
  const teacher = await school.add('TEACHER', { name: 'Ada Sample' });
  const batch = await addBatch(school.root, { name: 'Sample cohort' });
  const page = await browsers.open(school.root, '/batches');
  await page.getByRole('link', { name: 'Import a timetable' }).click();
  await page.getByLabel('Timetable file').waitFor({ state: 'attached' });
  await screenshot(page, 'timetable-import-empty');

  await page
    .getByLabel('Timetable file')
    .setInputFiles({ name: 'week.csv', mimeType: 'text/csv', buffer: Buffer.from(TIMETABLE) });
  await page.getByLabel('Which teacher is “Ms Sample”?').selectOption(teacher.id);
  await page.getByLabel(/On which day do classes .* end/).fill('31-01-2027');
  await page.keyboard.press('Tab');
  await page.getByText('This will add 1 class and 4 meetings').waitFor();
  await page.getByText('It clashes with Sample art (line 2)').waitFor();
  await screenshot(page, 'timetable-import-preview');

  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await page.getByText('The import added 1 class and 4 meetings').waitFor();
  expect(await classesOf(school.root, batch)).toMatchObject([{ name: 'Sample art', until: '2027-01-27' }]);
});
