import { expect, test } from 'vitest';
import { screenshot, useBrowsers } from '../support/browser';
import { ok } from '../support/client';
import { fill, goToMenu, press, see, typeDay } from '../support/page';
import { useSchool } from '../support/school';
import { addClass, addStaffedBatch, meetingsOf, slot } from '../support/timetable';

const school = useSchool();
const browsers = useBrowsers(school);

test('a teacher paints hours, a week away takes three steps, and a holiday comes and goes', async () => {
  const { coordinator, teacher, batch } = await addStaffedBatch(school);
  const substitute = await school.add('TEACHER');
  const slots = ['MONDAY', 'WEDNESDAY', 'FRIDAY'].map((weekday) => slot(weekday, '10:00'));
  const series = await addClass(coordinator, { batch, teacher, slots });

  const own = await browsers.open(teacher, '/my-hours');
  const cell = (name: string) => own.getByRole('gridcell', { name });
  await cell('Monday 09:00').dragTo(cell('Tuesday 11:30'));
  await own.keyboard.press('Shift+ArrowDown');
  await screenshot(own, 'my-hours');
  await press(own, 'Save hours');
  await see(own, 'Hours saved');
  const saved = await ok(teacher.get(`/api/availability/teachers/${teacher.id}`));
  expect(saved.slots).toEqual([slot('MONDAY', '09:00', 180), slot('TUESDAY', '09:00', 210)]);

  const page = await browsers.open(coordinator, '/leave');
  await goToMenu(own, 'Leave');
  await press(own, 'Ask for leave');
  await typeDay(own, 'First day', '2027-01-11');
  await typeDay(own, 'Last day', '2027-01-17');
  await own.getByLabel('Reason', { exact: true }).selectOption('Illness');
  await screenshot(own, 'leave-request');
  await press(own, 'Send request');

  await see(page, '11-01-2027 to 17-01-2027');
  await screenshot(page, 'leave-list');
  await press(page, 'Approve');
  const friday = page.getByRole('group', { name: /Fri 15-01-2027/ });
  await friday.getByLabel('What happens').selectOption('Cancel, with a make-up');
  await typeDay(page, 'New day', '2027-01-21');
  await see(page, `That is outside ${teacher.name}'s hours.`);
  await screenshot(page, 'leave-settle');
  await press(page, 'Confirm all');
  await see(page, 'Every meeting is settled');
  await see(own, 'None to cover');
  expect((await meetingsOf(coordinator, series)).slice(3, 6)).toMatchObject([
    { teacher: { id: substitute.id } },
    { teacher: { id: substitute.id } },
    { status: 'CANCELLED', makeUpId: expect.any(String) },
  ]);

  await page.goto('/cover?tab=holidays');
  await press(page, 'Add a holiday');
  await fill(page, { Name: 'Founding day' });
  await typeDay(page, 'First day', '2027-01-18');
  await see(page, 'This cancels 1 meeting');
  await press(page, 'Add holiday');
  await press(page, 'Remove');
  await screenshot(page, 'holiday-remove');
  await press(page, 'Remove holiday');
  await see(page, 'Holiday removed, and 1 meeting restored');

  await page.goto(`/people/${teacher.id}`);
  await see(page, '09:00–12:30');
  await screenshot(page, 'teacher-hours-and-leave');
});
