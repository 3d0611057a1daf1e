import { expect, test } from 'vitest';
import { EVENT_TYPES } from '../../api/features/webhooks/shapes';
import { expectSoundDialog } from '../support/axe';
import { screenshot, useBrowsers } from '../support/browser';
import { chooseAction, fill, press, see } from '../support/page';
import { ALLOW_LOOPBACK } from '../support/push';
import { useSchool } from '../support/school';
import { startReceiver, verified } from '../support/webhooks';

const school = useSchool({ env: ALLOW_LOOPBACK });
const browsers = useBrowsers(school);

test('an admin adds a webhook, watches it stop, resumes it, resends, rotates its secret and deletes it', async () => {
  const receiver = await startReceiver();
  const page = await browsers.open(school.root, '/webhooks');
  const lastEvent = (secret: string) => verified(receiver.calls.at(-1)!, secret);
  async function copySecret() {
    const secret = await page.getByRole('textbox', { name: 'Secret' }).inputValue();
    await press(page, 'Done');
    return secret;
  }

  await press(page, 'Add webhook');
  expect(await page.locator('.webhook-events code').allInnerTexts()).toEqual(EVENT_TYPES);
  await fill(page, { Address: 'crm', 'What it is for': 'Sample CRM' });
  await page.getByText('user.created').click();
  await press(page, 'Add');
  await see(page, 'The address is not a URL.');
  await screenshot(page, 'webhook-add');
  await fill(page, { Address: receiver.url });
  await press(page, 'Add');
  const secret = await copySecret();
  await screenshot(page, 'webhooks');

  await page.getByRole('link', { name: 'Sample CRM' }).click();
  await press(page, 'Send a test');
  await see(page, 'The test was delivered');
  expect(lastEvent(secret).type).toBe('webhook.test');

  receiver.answerWith(410);
  const student = await school.add('STUDENT');
  await see(page, 'Paused, as the receiver answered that it wants no more');
  await see(page, 'It answered 410.');
  await screenshot(page, 'webhook-paused');
  receiver.answerWith(200);
  await press(page, 'Resume');
  const row = page.getByRole('row', { name: 'user.created' });
  await row.getByText('Delivered').waitFor();

  await chooseAction(page, 'More actions', 'Rotate the secret');
  await press(page, 'Rotate');
  const newSecret = await copySecret();
  await row.getByRole('button', { name: 'Details' }).click();
  await press(page, 'Resend');
  await expect.poll(() => page.getByRole('dialog').getByText('It answered 200.').count()).toBe(2);
  expect(lastEvent(newSecret).data.id).toBe(student.id);
  await screenshot(page, 'webhook-delivery');
  await expectSoundDialog(page);
  await press(page, 'Done');

  await chooseAction(page, 'More actions', 'Delete');
  await press(page, 'Delete');
  await see(page, 'No webhooks yet');
});
