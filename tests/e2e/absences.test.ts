import { expect, test } from 'vitest';
import { addLessons } from '../api/absences/lessons';
import { expectSoundDialog } from '../support/axe';
import { screenshot, useBrowsers } from '../support/browser';
import { ok } from '../support/client';
import { fill, press, see, typeDay } from '../support/page';
import { useSchool } from '../support/school';
import { openSummaries, summaryOf } from '../support/summaries';
import { actOn } from '../support/timetable';

const school = useSchool();
const browsers = useBrowsers(school);

test('a parent reports from a phone, the staff see it at once, and the register starts from it', async () => {
  const { parent, teacher, coordinator, child, meetings } = await addLessons(school, 'group');
  const office = await browsers.open(coordinator, '/');
  const desk = await browsers.open(teacher, `/meetings/${meetings[0].id}`);
  const phone = await browsers.open(parent, '/', { viewport: 'phone' });

  await phone.getByRole('button', { name: 'Can’t come' }).first().click();
  await phone.getByLabel('Reason').selectOption('Illness');
  await fill(phone, { Note: 'A fever since last night' });
  await expectSoundDialog(phone);
  await screenshot(phone, 'absence-report-phone');
  await press(phone, 'Report absence');
  await see(desk, 'A fever since last night');
  await screenshot(desk, 'absence-meeting');
  await office.getByRole('group', { name: 'Absences' }).getByText('Sample child').waitFor();
  await see(phone, 'Reported absences');
  await screenshot(phone, 'absence-today-phone');

  await phone
    .getByRole('region', { name: 'Reported absences' })
    .getByRole('link', { name: 'See all' })
    .click();
  await typeDay(phone, 'First day', '2027-01-18');
  await typeDay(phone, 'Last day', '2027-01-12');
  await phone.getByLabel('Reason').selectOption('Travel');
  await press(phone, 'Report absence');
  await see(phone, 'The last day cannot be before the first.');
  await typeDay(phone, 'Last day', '2027-01-22');
  await press(phone, 'Report absence');
  await see(phone, 'Sample child is away from 18 Jan 2027 to 22 Jan 2027');
  await screenshot(phone, 'absences-page-phone');

  await ok(actOn(coordinator, meetings[3], 'cancel', { reasonId: 'teacher-illness' }));
  await see(office, 'Make-ups owed');
  await screenshot(office, 'needs-you');
  await office.goto(`/people/${child.id}`);
  await see(office, 'Sample child is away');
  await screenshot(office, 'student-record');
  await press(office, 'Withdraw Sample child’s days away');
  await press(office, 'Withdraw');
  await phone.getByText('Sample child is away').waitFor({ state: 'detached' });

  await phone.goto(`/meetings/${meetings[1].id}`);
  await press(phone, 'Report an absence');
  await phone.getByLabel('Reason').selectOption('Family');
  await fill(phone, { Note: 'Stuck in traffic' });
  await ok(actOn(coordinator, meetings[1], 'reschedule', { start: '2026-12-30T11:30:00Z' }));
  await press(phone, 'Report absence');
  await see(phone, 'This class has started');
  expect(await phone.getByLabel('Note').inputValue()).toBe('Stuck in traffic');

  await school.travelTo('2027-01-04T11:00:00Z');
  await openSummaries(school);
  const register = await browsers.open(teacher, `/summaries/${(await summaryOf(teacher, meetings[0])).id}`);
  await press(register, 'All others present');
  const marks = register.getByRole('radiogroup', { name: 'Sample child' });
  expect(await marks.getByLabel('Excused').isChecked()).toBe(true);
  await screenshot(register, 'absence-register');
});
