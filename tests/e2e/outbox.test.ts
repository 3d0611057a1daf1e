import { expect, test } from 'vitest';
import { useProvider } from '../api/mail/provider';
import { screenshot, useBrowsers } from '../support/browser';
import { ok } from '../support/client';
import { press, see } from '../support/page';
import { addRecord } from '../support/people';
import { useSchool } from '../support/school';

const provider = await useProvider();
const school = useSchool({ env: { SMTP_URL: provider.url } });
const browsers = useBrowsers(school);

const outbox = () => ok(school.root.get('/api/school/outbox'));

test('an admin learns that mail is paused, tests the mail server, and retries what failed', async () => {
  provider.refuse = (step) => step === 'RCPT TO' && '550 5.1.1 No such user';
  const failed = await addRecord(school, 'TEACHER', { invite: true });
  await expect.poll(outbox).toMatchObject({ failed: 1 });
  provider.refuse = (step) => step === 'DATA' && '550 5.4.5 Daily user sending limit exceeded.';
  const waiting = await addRecord(school, 'TEACHER', { invite: true });
  await expect.poll(outbox).toMatchObject({ pause: expect.anything() });

  const page = await browsers.open(school.root, '/');
  await see(page, 'Mail is paused, with 1 mail waiting');
  await screenshot(page, 'outbox-today');
  await page.getByRole('link', { name: 'Open settings' }).click();
  await press(page, 'Send a test mail');
  await see(page, 'The test mail was not sent');
  await page.getByRole('button', { name: 'Retry' }).scrollIntoViewIfNeeded();
  await screenshot(page, 'outbox-paused');
  await page.setViewportSize({ width: 375, height: 800 });
  await page.getByRole('button', { name: 'Retry' }).scrollIntoViewIfNeeded();
  await screenshot(page, 'outbox-paused-phone');

  provider.refuse = undefined;
  await press(page, 'Try now');
  await page.getByText('Mail is paused').waitFor({ state: 'detached' });
  await press(page, 'Retry');
  await expect.poll(() => provider.delivered).toEqual([waiting.email, failed.email]);
  await press(page, 'Send a test mail');
  await see(page, 'The mail server took the test mail');
});
