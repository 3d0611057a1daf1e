import { expect, test } from 'vitest';
import { expectSoundDialog } from '../support/axe';
import { screenshot, useBrowsers } from '../support/browser';
import { addGuardian } from '../support/families';
import { useSchool } from '../support/school';
import { approveSummary, submitSummary } from '../support/summaries';
import { addBatch, addMeeting } from '../support/timetable';

const school = useSchool({ now: '2027-03-10T12:00:00Z' });
const browsers = useBrowsers(school);

async function addChild(name: string, className: string, time: string) {
  const [child, teacher] = [await school.add('STUDENT', { name }), await school.add('TEACHER')];
  const batch = await addBatch(school.root, { students: [child] });
  const lesson = { name: className, batch, teacher, joinLink: 'https://meet.example.com/sample' };
  const taught = await addMeeting(school.root, { ...lesson, start: '2027-03-08T10:00Z' });
  await addMeeting(school.root, { ...lesson, start: `2027-03-10T${time}Z` });
  const written = { covered: `${className} basics`, homework: `${className} worksheet` };
  await approveSummary(school.root, await submitSummary(teacher, taught, written));
  return child;
}

test('a coordinator links a second child, whom the parent follows on a phone until they are unlinked', async () => {
  const [amal, ben] = [await addChild('Amal', 'Maths', '12:10'), await addChild('Ben', 'Arabic', '15:00')];
  const parent = await addGuardian(school, [amal], { name: 'Sample parent' });
  const phone = await browsers.open(parent, '/', { viewport: 'phone' });
  await phone.getByRole('region', { name: 'Amal' }).getByRole('link', { name: 'Join Maths' }).waitFor();

  const desk = await browsers.open(await school.add('COORDINATOR'), `/people/${ben.id}`);
  await desk.getByRole('button', { name: 'Add guardian' }).click();
  const dialog = desk.getByRole('dialog');
  await dialog.getByLabel('Name').fill('Ben’s parent');
  await dialog.getByLabel('Email').fill(parent.email);
  await dialog.getByText('Pays the invoices').click();
  await expectSoundDialog(desk);
  await dialog.getByRole('button', { name: 'Add', exact: true }).click();
  await desk.getByRole('region', { name: 'Family' }).getByText('Pays', { exact: true }).waitFor();
  await screenshot(desk, 'family-section');

  const bensCard = phone.getByRole('region', { name: 'Ben' });
  for (const text of ['Arabic worksheet', 'Arabic basics', 'Came to 1 of 1 class']) {
    await bensCard.getByText(text).waitFor();
  }
  await screenshot(phone, 'family-home');

  await bensCard.getByRole('link', { name: 'Calendar' }).click();
  const named = () => phone.locator('.event-wards').allTextContents();
  await expect.poll(async () => new Set(await named())).toEqual(new Set(['Ben']));
  await phone.getByRole('button', { name: 'All', exact: true }).click();
  await expect.poll(async () => new Set(await named())).toEqual(new Set(['Amal', 'Ben']));
  await screenshot(phone, 'family-calendar');
  await phone.setViewportSize({ width: 1280, height: 800 });
  await phone.locator('.event-card-day').first().waitFor();
  await screenshot(phone, 'family-calendar-wide');

  await desk.getByRole('button', { name: 'Actions for Sample parent' }).click();
  await desk.getByRole('menuitem', { name: 'Unlink' }).click();
  await desk.getByRole('button', { name: 'Unlink' }).click();
  await desk.getByText('No guardian yet').waitFor();
  await expect.poll(async () => new Set(await named())).toEqual(new Set(['Amal']));
});
