import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../api/platform/time';
import { addDays, formatDay } from '../../web/ui/format';
import { pick, screenshot, useBrowsers } from '../support/browser';
import { ok } from '../support/client';
import { chooseAction, press, see, seeHeading, typeDay } from '../support/page';
import { useSchool } from '../support/school';
import {
  actOn,
  addClass,
  addMeeting,
  addStaffedBatch,
  editClass,
  meetingsOf,
  slot,
} from '../support/timetable';

const school = useSchool();
const browsers = useBrowsers(school);

/** A day of the first whole week that is over a week away: 0 is its Monday. */
function day(number: number) {
  const soon = new Date(school.now().getTime() + 14 * DAY);
  return addDays(soon.toISOString().slice(0, 10), 1 - soon.getUTCDay() + number);
}

test('a coordinator corrects a handover, edits around a planned change, and restores a meeting', async () => {
  const { coordinator, teacher, batch } = await addStaffedBatch(school);
  const successor = await school.add('TEACHER');
  const [monday, wednesday] = [slot('MONDAY', '18:00'), slot('WEDNESDAY', '18:00')];
  const series = await addClass(coordinator, {
    batch,
    teacher,
    from: day(0),
    until: day(20),
    slots: [monday, wednesday],
  });
  await ok(actOn(coordinator, series.meetings[3], 'cancel'));
  await ok(editClass(coordinator, series, { teacherId: successor.id, effectiveFrom: day(16) }));
  await ok(
    editClass(coordinator, series, { slots: [slot('MONDAY', '21:00'), wednesday], effectiveFrom: day(14) }),
  );
  const page = await browsers.open(coordinator, `/classes/${series.id}/edit`);

  await typeDay(page, 'Apply from', day(17));
  await expect
    .poll(() => page.getByLabel('Teacher', { exact: true }).and(page.locator('input')).inputValue())
    .toBe(successor.name);
  await press(page, 'Save');
  await see(page, 'Nothing changes on this day.');
  await typeDay(page, 'Apply from', day(7));
  await page.getByLabel('Weekday 2').selectOption('Thursday');
  await seeHeading(page, '1 change');
  await screenshot(page, 'class-edit-planned');
  await press(page, 'Save');

  await chooseAction(page, `Actions for the change of ${formatDay(day(16))}`, 'Correct');
  await typeDay(page, 'Apply from', day(7));
  await seeHeading(page, '2 changes');
  await press(page, 'Save');
  await seeHeading(page, 'Teachers and times');
  await screenshot(page, 'class-periods');

  await page.goto(`/meetings/${series.meetings[3].id}`);
  await press(page, 'Restore');
  await see(page, new RegExp(`It comes back as Thu.* with ${successor.name}`));
  await screenshot(page, 'meeting-restore');
  await press(page, 'Restore');
  await see(page, 'Meeting restored');

  const meetings = await meetingsOf(coordinator, series);
  expect(meetings.map((meeting) => [meeting.start.slice(0, 16), meeting.teacher.id])).toEqual([
    [`${day(0)}T18:00`, teacher.id],
    [`${day(2)}T18:00`, teacher.id],
    [`${day(7)}T18:00`, successor.id],
    [`${day(10)}T18:00`, successor.id],
    [`${day(14)}T21:00`, successor.id],
    [`${day(17)}T18:00`, successor.id],
  ]);

  await press(page, 'Reschedule');
  await typeDay(page, 'Day', day(7));
  await see(page, /already teaches/);
  await page.getByLabel('Reason').selectOption('Student: Travel');
  await Promise.all([page.waitForResponse('**/graphql'), press(page, 'Reschedule')]);
  await page
    .locator('.clashes')
    .getByText(/already teaches/)
    .waitFor({ state: 'detached' });
  expect(await page.getByText(/already teaches/).count()).toBe(1);

  await page.goto(`/classes/${series.id}`);
  await chooseAction(page, `Actions for the change of ${formatDay(day(14))}`, 'Take back');
  await press(page, 'Take it back');
  await see(page, 'Change taken back');
  expect((await meetingsOf(coordinator, series))[4].start).toBe(`${day(14)}T18:00:00.000Z`);
});

test('a holiday leaves alone a meeting that has started, unless it is ticked', async () => {
  const { coordinator, teacher, students, batch } = await addStaffedBatch(school);
  const now = school.now().getTime();
  const add = (name: string, hours: number) =>
    addMeeting(coordinator, { batch, teacher, name, start: now + hours * HOUR });
  const meetings = [await add('Taught', -4), await add('Untaught', -2), await add('Ahead', 2)];
  const page = await browsers.open(coordinator, '/cover?tab=away');

  await pick(page, 'Who is away?', teacher.name);
  await press(page, 'Cancelled');
  await see(page, 'Nothing has been cancelled');
  await press(page, 'Cancel whole days');
  await typeDay(page, 'First day', meetings[0].start.slice(0, 10));
  await typeDay(page, 'Last day', meetings[2].start.slice(0, 10));
  await see(page, 'This cancels 1 meeting');
  await page.getByText('Untaught').click();
  await see(page, 'This cancels 2 meetings');
  await screenshot(page, 'holiday-started');
  await press(page, 'Cancel these meetings');
  await see(page, '2 meetings cancelled');
  expect(await ok(coordinator.get(`/api/meetings/${meetings[0].id}`))).toMatchObject({ status: 'SCHEDULED' });

  const phone = await browsers.open(students[0], '/', { viewport: 'phone' });
  await phone.getByRole('region', { name: 'Next classes' }).getByText('Cancelled').waitFor();
  await phone.goto('/calendar');
  await phone.getByRole('link', { name: 'Add to my own calendar' }).waitFor();
  await screenshot(phone, 'calendar-feed-phone');
});
