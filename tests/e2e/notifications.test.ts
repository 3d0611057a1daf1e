import { expect, test } from 'vitest';
import { screenshot, useBrowsers } from '../support/browser';
import { openDirect, send } from '../support/chat';
import { ok } from '../support/client';
import { useMailbox } from '../support/mail';
import { fill, press, see } from '../support/page';
import { useSchool } from '../support/school';
import { addClass, addStaffedBatch } from '../support/timetable';

const mailbox = await useMailbox();
const school = useSchool({ env: { SMTP_URL: mailbox.url } });
const browsers = useBrowsers(school);

test('a teacher follows the bell on two devices, chooses channels, and unsubscribes from a mail', async () => {
  const { coordinator, teacher, batch } = await addStaffedBatch(school);
  const desk = await browsers.open(teacher, '/');
  const phone = await browsers.open(teacher, '/notifications', { viewport: 'phone' });

  await addClass(coordinator, { batch, teacher, name: 'Chess' });
  await send(coordinator, await openDirect(coordinator, teacher), 'Can you start next week?');
  await phone.getByRole('link', { name: 'Notifications: 2 unread' }).waitFor();
  await desk.getByRole('link', { name: 'Notifications: 2 unread' }).click();
  await desk.getByRole('link', { name: `${coordinator.name} wrote to you` }).click();
  await see(desk, 'Can you start next week?');
  await phone.getByRole('link', { name: 'Notifications: 1 unread' }).waitFor();
  await screenshot(phone, 'notifications-phone');

  await desk.goto(`${school.url}/notifications/settings`);
  await desk.getByText('Quiet hours', { exact: true }).click();
  await fill(desk, { 'Remind me before a class': '2h', From: '10 pm' });
  await press(desk, 'Save times');
  await see(desk, 'Times saved');
  expect(await ok(teacher.get('/api/notifications/settings'))).toMatchObject({
    reminderMinutes: 120,
    quietHours: { from: '22:00', until: '07:00' },
  });

  await desk
    .getByRole('row', { name: /A class starts soon/ })
    .locator('label')
    .last()
    .click();
  await desk
    .getByRole('checkbox', { name: 'A class starts soon, by mail', checked: true })
    .waitFor({ state: 'attached' });

  const mail = await mailbox.next(teacher.email, 'Chess');
  await phone.goto(/http\S+\/unsubscribe\S+/.exec(mail.text)![0]);
  await press(phone, 'Unsubscribe');
  await see(phone, 'You are unsubscribed');
  await desk
    .getByRole('checkbox', { name: /cancelled or covered, by mail/, checked: false })
    .waitFor({ state: 'attached' });
  await screenshot(desk, 'notification-settings');
});
