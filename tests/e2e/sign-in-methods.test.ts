import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { expectSoundDialog, seriousFaults } from '../support/axe';
import { screenshot, untilLive, useBrowsers } from '../support/browser';
import { ok } from '../support/client';
import { fill, press, see, seeHeading } from '../support/page';
import { addRecord, newAddress } from '../support/people';
import { PASSWORD, useSchool } from '../support/school';
import { Authenticator, turnOnSecondStep } from '../support/second-step';
import { useProvider } from '../support/sign-on';

const provider = await useProvider();
const school = useSchool({ env: provider.env });
const browsers = useBrowsers(school);

beforeAll(() => provider.admit(school.url));

async function answerProvider(page: Page, subject: string, choice = 'Allow') {
  await fill(page, { Account: subject });
  await press(page, choice);
}

async function continueAs(page: Page, subject: string, choice?: string) {
  await page.context().clearCookies({ domain: 'localhost' });
  await press(page, 'Continue with Sample ID');
  await answerProvider(page, subject, choice);
}

test('a signed-out visit is refused nothing', async () => {
  const page = await browsers.visit('/404');
  const refused: string[] = [];
  page.on('response', (response) => void (response.status() >= 400 && refused.push(response.url())));
  await page.goto('/calendar');
  await screenshot(page, 'sign-in-with-provider');
  await seeHeading(page, 'Sign in');
  expect(refused).toEqual([]);
});

test('the provider, on another site, signs in those who may, and the rest are told why not', async () => {
  const [teacher, leaver] = [await addRecord(school, 'TEACHER'), await addRecord(school, 'TEACHER')];
  await ok(school.root.post(`/api/users/${leaver.id}/deactivate`));
  const subject = provider.addAccount(teacher.email!);
  const page = await browsers.visit('/profile');

  await continueAs(page, subject, 'Deny');
  await see(page, 'was cancelled or not allowed');
  await continueAs(page, provider.addAccount(teacher.email!, { email_verified: false }));
  await see(page, 'has not verified your email address');
  await continueAs(page, provider.addAccount(leaver.email!));
  await see(page, 'This account is deactivated');

  const arrival = page.waitForRequest(/\/authentication\/sign-on\?code=/);
  await continueAs(page, subject);
  await seeHeading(page, 'Profile');
  await see(page, 'Linked');
  const cookies = await page.context().cookies(`${school.url}/api/authentication/sign-on`);
  expect(cookies.map(({ sameSite }) => sameSite)).toEqual(['Strict', 'Strict', 'Strict']);

  await press(page, 'Sign out');
  await seeHeading(page, 'Sign in');
  await page.goto((await arrival).url());
  await see(page, 'has been used');
});

test('a linked account and a code mend an expired login from another tab, and what is typed stays', async () => {
  const teacher = await school.add('TEACHER');
  const subject = provider.addAccount(newAddress());
  const page = await browsers.open(teacher, '/profile');
  await press(page, 'Link');
  await fill(page, { 'Current password': PASSWORD });
  await press(page, 'Continue');
  await answerProvider(page, subject);
  await see(page, 'Linked');
  await untilLive(page);

  await fill(page, { Phone: '555 0100' });
  const phone = await turnOnSecondStep(school, teacher);
  await fill(page, { Password: PASSWORD });
  await page.keyboard.press('Enter');
  await page.getByLabel('Code', { exact: true }).waitFor();
  await expectSoundDialog(page);
  await page.screenshot({ path: 'test-results/screenshots/sign-in-again-with-code.png' });

  const opened = page.context().waitForEvent('page');
  await press(page, 'Continue with Sample ID in a new tab');
  const tab = await opened;
  await seeHeading(tab, 'One more step');
  expect(await seriousFaults(tab)).toEqual([]);
  await fill(tab, { Code: phone.nextCode() });
  await press(tab, 'Sign in');

  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await page.getByLabel('Phone').inputValue()).toBe('555 0100');
  await see(page, 'Recovery codes left: 10');
  await screenshot(page, 'profile-sign-in-methods');
});

test('an admin who requires the second step sets up their own, and signs in with a recovery code', async () => {
  const admin = await school.add('ADMIN');
  const page = await browsers.open(admin, '/settings');
  await page.getByText('Admins and accountants need a second step').click();
  await press(page, 'Save settings');
  await seeHeading(page, 'Add a second step');
  expect(await seriousFaults(page)).toEqual([]);

  await press(page, 'Set up');
  await fill(page, { 'Current password': PASSWORD });
  await press(page, 'Continue');
  const phone = new Authenticator(school, await page.getByLabel('Key', { exact: true }).inputValue());
  await expectSoundDialog(page);
  await screenshot(page, 'second-step-scan');
  await fill(page, { Code: phone.code() });
  await press(page, 'Turn on');
  const recoveryCode = await page.locator('.recovery-codes li').first().innerText();
  await expectSoundDialog(page);
  await screenshot(page, 'second-step-recovery-codes');
  const download = page.waitForEvent('download');
  await press(page, 'Download');
  expect((await download).suggestedFilename()).toBe('classwire-recovery-codes.txt');
  await press(page, 'I have saved them');
  await untilLive(page);

  await press(page, 'Sign out');
  await fill(page, { Email: admin.email, Password: PASSWORD });
  await press(page, 'Sign in');
  await fill(page, { Code: '12345' });
  await press(page, 'Sign in');
  await see(page, 'This code is wrong');
  await fill(page, { Code: recoveryCode });
  await press(page, 'Sign in');
  await untilLive(page);
});
