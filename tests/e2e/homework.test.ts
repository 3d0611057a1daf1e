import { expect, test } from 'vitest';
import { addLesson, NOW } from '../api/homework/lesson';
import { screenshot, untilLive, useBrowsers } from '../support/browser';
import { ok } from '../support/client';
import { linkGuardian } from '../support/families';
import { PNG } from '../support/people';
import { useSchool } from '../support/school';
import { approveSummary, summaryOf } from '../support/summaries';

const school = useSchool({ now: NOW });
const browsers = useBrowsers(school);

const CHOOSER = 'input[type=file][multiple]';
const textFile = (name: string, buffer = Buffer.from('A sample file')) => ({
  name,
  mimeType: 'text/plain',
  buffer,
});

test('homework is set, handed in from a phone and returned, and each screen follows', async () => {
  const { teacher, student, classmate, guardian, meeting, summary } = await addLesson(school);
  await ok(linkGuardian(school.root, classmate, guardian));
  const phone = await browsers.open(guardian, '/homework', { viewport: 'phone' });
  await phone.getByText('Nothing to do').waitFor();
  await untilLive(phone);

  const desk = await browsers.open(teacher, `/summaries/${summary.id}`);
  await desk.getByLabel('What was covered').fill('Halves and thirds');
  await desk.getByLabel('Homework').fill('Share a pizza between three');
  await desk.getByText('it is the next class: 11-01-2027').waitFor();
  await desk.locator(CHOOSER).setInputFiles(textFile('pizza.txt'));
  await desk.getByRole('button', { name: 'Remove the attachment pizza.txt' }).waitFor();
  await desk.getByLabel('Add a comment for one child').selectOption(student.id);
  await desk.getByLabel(`Comment for ${student.name}`).fill('Try quarters too');
  await screenshot(desk, 'homework-setting');
  await desk.getByRole('button', { name: 'Submit summary' }).click();
  await desk.getByText('Nothing to write').waitFor();
  await desk.getByRole('link', { name: 'Hand-ins' }).click();
  await desk.getByText('Nothing to look at').waitFor();
  await approveSummary(school.root, await summaryOf(teacher, meeting));

  await phone.getByRole('link', { name: classmate.name }).waitFor();
  await screenshot(phone, 'homework-list-phone');
  await phone.getByRole('link', { name: student.name }).tap();
  await phone.getByRole('button', { name: 'pizza.txt' }).waitFor();
  await phone.getByText('Try quarters too').waitFor();
  const answer = phone.getByLabel('Answer, or a note');
  await answer.fill('A third each');
  await phone
    .locator('input[capture]')
    .setInputFiles({ name: 'photo.png', mimeType: 'image/png', buffer: PNG });
  await phone.getByRole('button', { name: 'Remove the attachment photo.png' }).waitFor();
  await phone.locator(CHOOSER).setInputFiles(textFile('huge.txt', Buffer.alloc(10 * 1024 * 1024 + 1)));
  await phone.getByText('huge.txt is too large').first().waitFor();
  await phone
    .locator(CHOOSER)
    .setInputFiles(Array.from({ length: 10 }, (_, page) => textFile(`${page}.txt`)));
  await phone.getByText('1 file was left out').first().waitFor();
  await phone.getByRole('button', { name: 'Remove the attachment 8.txt' }).waitFor();

  await phone.reload();
  expect(await answer.inputValue()).toBe('A third each');
  expect(await phone.getByRole('button', { name: 'Remove the attachment' }).count()).toBe(10);
  await screenshot(phone, 'homework-form-phone');
  await phone.getByRole('button', { name: 'Hand in', exact: true }).tap();
  await phone.getByRole('button', { name: 'Change' }).waitFor();

  await desk.getByRole('link', { name: student.name }).waitFor();
  await screenshot(desk, 'homework-hand-ins');
  await desk.getByRole('link', { name: student.name }).click();
  await desk.getByRole('img', { name: 'photo.png' }).waitFor();
  await desk.getByLabel('Feedback').fill('Fairly shared');
  await desk.getByLabel('Mark').fill('9/10');
  await screenshot(desk, 'homework-returning');
  await desk.getByRole('button', { name: 'Return', exact: true }).click();

  await phone.getByText('Fairly shared').waitFor();
  expect(await phone.getByRole('button', { name: 'Change' }).count()).toBe(0);
  await screenshot(phone, 'homework-returned-phone');
  await phone.goto('/past-classes');
  await phone.getByRole('list', { name: 'Hand-ins' }).getByText('Returned').waitFor();
  await screenshot(phone, 'homework-past-classes-phone');
});
