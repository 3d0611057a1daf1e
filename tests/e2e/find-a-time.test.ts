import { expect, test } from 'vitest';
import { addHoliday, addLeave, setHours } from '../support/availability';
import { expectSoundDialog, seriousFaults } from '../support/axe';
import { pick, screenshot, useBrowsers } from '../support/browser';
import { ok } from '../support/client';
import { press, see, seeHeading } from '../support/page';
import { useSchool } from '../support/school';
import { addBatch, slot } from '../support/timetable';

const school = useSchool();
const browsers = useBrowsers(school);

test('a coordinator finds a time, books it, and plans the day by teacher', async () => {
  const coordinator = await school.add('COORDINATOR', { timeZone: 'Asia/Dubai' });
  const first = await school.add('TEACHER', { timeZone: 'Europe/London' });
  const second = await school.add('TEACHER', { timeZone: 'Asia/Kolkata' });
  const student = await school.add('STUDENT', { timeZone: 'America/New_York' });
  const batch = await addBatch(coordinator, { coordinators: [coordinator], students: [student] });
  await ok(setHours(first, first, [slot('MONDAY', '12:00', 240), slot('THURSDAY', '13:00', 120)]));
  await ok(setHours(second, second, [slot('MONDAY', '17:30', 240)]));

  const page = await browsers.open(coordinator, '/find-a-time?from=2027-03-01&until=2027-03-21');
  await pick(page, 'Batch', batch.name);
  await press(page, 'Find times');
  await see(page, 'Students 07:00/08:00 New York');
  const offer = (name: string, time: string) =>
    page.getByRole('link', { name: `Book ${name}, Monday ${time}` });
  await offer(second.name, '19:00').waitFor();
  await addLeave(coordinator, second, { start: '2027-03-01T15:00:00Z', end: '2027-03-02T00:00:00Z' });
  await offer(second.name, '19:00').waitFor({ state: 'detached' });
  await screenshot(page, 'find-a-time');
  expect(await seriousFaults(page)).toEqual([]);

  await offer(first.name, '16:00').click();
  await seeHeading(page, '3 meetings');
  await page.getByLabel('Name').fill('Algebra');
  await press(page, 'Add class');
  await seeHeading(page, 'Algebra');

  await page.goto('/calendar?view=teachers&date=2027-03-01');
  const column = (name: string) => page.getByRole('group', { name });
  await column(second.name).getByText('On leave from 19:00').waitFor();
  await screenshot(page, 'calendar-teachers');
  expect(await seriousFaults(page)).toEqual([]);
  const card = page.locator('.teacher-meeting');
  const box = (await card.boundingBox())!;
  const across = (await column(second.name).boundingBox())!.x + 60;
  async function drag(from: [number, number], to: [number, number]) {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 4 });
    await page.mouse.up();
  }
  await drag([box.x + 30, box.y + 8], [across, box.y + 8]);
  await seeHeading(page, `Cover by ${second.name}`);
  await expectSoundDialog(page);
  await press(page, 'Give it to them');
  await column(second.name).getByText('Algebra').waitFor();
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  // A minute is a pixel tall, and the meeting began at 16:00.
  await drag([across, box.y + 65], [across, box.y + 95]);
  await seeHeading(page, 'Add class');
  expect(Object.fromEntries(new URL(page.url()).searchParams)).toEqual({
    teacher: second.id,
    start: '2027-03-01T13:00:00.000Z',
    end: '2027-03-01T13:45:00.000Z',
  });

  await page.goBack();
  await addHoliday(school.root, { name: 'Sample break', from: '2027-03-01', until: '2027-03-02' });
  for (const view of ['Teachers', 'Day', 'Week', 'Month', 'List']) {
    await press(page, view);
    await page.getByRole('button', { name: view, exact: true, pressed: true }).waitFor();
    await page.locator('.calendar-holiday').getByText('Sample break').first().waitFor();
  }
  await page.goto('/reports/booked-share?year=2027&month=3');
  await see(page, 'Booked outside hours');
  await screenshot(page, 'booked-share');
});
