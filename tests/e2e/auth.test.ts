import type { Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { serve } from '../../cli/serve';
import { readSettings } from '../../cli/settings';
import { pick, screenshot, untilLive, useBrowsers } from '../support/browser';
import { openDirect, send } from '../support/chat';
import { ok } from '../support/client';
import { createTestDatabase, silentLogger } from '../support/databases';
import { useMailbox } from '../support/mail';
import { fill, goToMenu, press, see, seeHeading } from '../support/page';
import { PASSWORD, useSchool } from '../support/school';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

const mailbox = await useMailbox();

const follow = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();
const storageOf = (page: Page) => page.evaluate('JSON.stringify(localStorage)');
const pathOf = (page: Page) => new URL(page.url()).pathname;

async function signIn(page: Page, email: string, password = PASSWORD) {
  await seeHeading(page, 'Sign in');
  await fill(page, { Email: email, Password: password });
  await press(page, 'Sign in');
}

describe('a new school', () => {
  const school = { url: '', setupLink: '' };
  let stop: () => Promise<void>;
  beforeAll(async () => {
    const { dataDir, databaseUrl, drop } = await createTestDatabase();
    const env = { PORT: '0', DATA_DIR: dataDir, ...(databaseUrl && { DATABASE_URL: databaseUrl }) };
    const { url, setupLink, close } = await serve(readSettings(env, {}), { logger: silentLogger });
    Object.assign(school, { url, setupLink });
    stop = () => close().then(drop);
  });
  afterAll(() => stop());
  const browsers = useBrowsers(school);

  test('is set up from its one-time link, and leads its admin through the first steps', async () => {
    const page = await browsers.visit('/');
    await page.getByText('This school is not set up yet').waitFor();

    await page.goto(school.setupLink);
    await fill(page, {
      'School name': 'Sample Academy',
      'Your name': 'Sample Head',
      Email: 'head@example.com',
      Password: PASSWORD,
    });
    await pick(page, 'Time zone', 'Kolkata');
    await screenshot(page, 'setup');
    await press(page, 'Create the school');

    await seeHeading(page, /^Good \w+, Sample Head$/);
    await page.getByRole('banner').getByText('Asia/Kolkata').waitFor();
    await page.getByText('1 of 5 steps done').waitFor();
    await screenshot(page, 'today-empty');

    const data = { query: 'mutation { subjectCreate(input: { name: "Maths" }) { id } }' };
    await page.request.post('/graphql', { data });
    await page.reload();
    await page.getByText('2 of 5 steps done').waitFor();

    await follow(page, 'Book a class');
    await page.getByText('A class needs a teacher').waitFor();
    await follow(page, 'Add a batch');
    await seeHeading(page, 'Batches');

    await page.goto(school.setupLink);
    await seeHeading(page, 'Already set up');
  });
});

describe('a running school', () => {
  const school = useSchool({ env: { SMTP_URL: mailbox.url } });
  const browsers = useBrowsers(school);

  test('signing in returns to the page that was asked for, and signing out leaves nothing of it', async () => {
    const [teacher, student] = [await school.add('TEACHER'), await school.add('STUDENT')];
    const page = await browsers.visit('/api-tokens');
    await signIn(page, teacher.email, 'not the password');
    await page.getByRole('alert').waitFor();
    expect(await page.getByRole('alertdialog').count()).toBe(0);

    await signIn(page, teacher.email);
    await seeHeading(page, 'API tokens');
    await page.goto('/authentication/register');
    await page.goto('/');
    await seeHeading(page, teacher.name);

    await press(page, 'Sign out');
    await seeHeading(page, 'Sign in');
    await page.goBack();
    await signIn(page, student.email);
    await seeHeading(page, student.name);
    expect(await page.getByText(teacher.name).count()).toBe(0);
    expect(await page.getByRole('link', { name: 'API tokens', includeHidden: true }).count()).toBe(0);

    await page.goto('/api-tokens');
    await seeHeading(page, 'This page is not open to you');
    await page.goto('/no/such/page');
    await seeHeading(page, 'Page not found');
  });

  test('someone registers, confirms their address, and waits as a Guest until admitted', async () => {
    const email = 'newcomer@example.com';
    const page = await browsers.visit('/', { viewport: 'phone', timeZone: 'Europe/Berlin' });
    await page.clock.install();
    await follow(page, 'Create an account');
    await seeHeading(page, 'Create an account');
    await fill(page, { 'Full name': 'Sample Newcomer', Email: email, Password: 'short' });
    await press(page, 'Create account');
    await page.locator('[name="password"][aria-invalid="true"]').waitFor();
    await screenshot(page, 'register-phone');

    await fill(page, { Password: PASSWORD });
    await press(page, 'Create account');
    await seeHeading(page, 'Your account is ready');
    expect(pathOf(page)).toBe('/authentication/registration-success');

    await page.goto((await mailbox.next(email)).path);
    await press(page, 'Confirm');
    await follow(page, 'Continue');
    await page.getByText('Waiting to be admitted').waitFor();
    await screenshot(page, 'today-guest-phone');

    const { users } = await school.root.graphql(`{ users(search: "${email}") { nodes { id timeZone } } }`);
    expect(users.nodes[0].timeZone).toBe('Europe/Berlin');
    await school.root.graphql(`mutation { userAdmit(id: "${users.nodes[0].id}", roles: [STUDENT]) { id } }`);
    await page.clock.runFor(16_000);
    await page.getByText('Waiting to be admitted').waitFor({ state: 'detached' });
    await untilLive(page);
  });

  test('a registration that the school refuses ends on the failure page', async () => {
    const page = await browsers.visit('/authentication/register');
    await page.waitForLoadState('networkidle');
    await fill(page, { 'Full name': 'Sample Latecomer', Email: 'late@example.com', Password: PASSWORD });
    await school.root.graphql('mutation { schoolUpdate(input: { registrationOpen: false }) { name } }');
    await press(page, 'Create account');
    await seeHeading(page, 'Registration failed');
    await page.getByRole('alert').getByText('Registration is closed').waitFor();
    await follow(page, 'Try again');
    await seeHeading(page, 'Registration is closed');
  });

  test('an invitation signs its reader in, once', async () => {
    const email = 'invited@example.com';
    await ok(school.root.put('/api/users/add', { name: 'Sample Invited', email, roles: ['Teacher'] }));
    const { path } = await mailbox.next(email);
    const page = await browsers.visit(path);
    await fill(page, { Password: PASSWORD });
    await press(page, 'Join the school');
    await seeHeading(page, 'Sample Invited');

    await page.goto(path);
    await fill(page, { Password: 'another password' });
    await press(page, 'Join the school');
    await page.getByRole('alert').getByText(/link/).waitFor();
  });

  test('a forgotten password is replaced by mail, which signs other devices out', async () => {
    const teacher = await school.add('TEACHER');
    const otherDevice = await browsers.open(teacher);
    const page = await browsers.visit('/');
    await follow(page, 'Forgot your password?');
    await seeHeading(page, 'Forgot your password?');
    await fill(page, { Email: teacher.email });
    await press(page, 'Send the link');
    await seeHeading(page, 'Check your mail');

    await page.goto((await mailbox.next(teacher.email, 'reset-password')).path);
    await fill(page, { Password: 'a brand new password' });
    await press(page, 'Change password');
    await signIn(page, teacher.email, 'a brand new password');
    await seeHeading(page, teacher.name);
    const dialog = otherDevice.getByRole('dialog', { name: 'Sign in again' });
    await dialog.getByText('Your password has been changed').waitFor();
    await signIn(otherDevice, teacher.email, 'a brand new password');
    await seeHeading(otherDevice, teacher.name);
  });

  test('signing out or being deactivated leaves nothing in any tab, drafts included', async () => {
    const teacher = await school.add('TEACHER');
    const thread = await openDirect(school.root, teacher);
    await send(school.root, thread, 'For staff only');

    async function startDraft(tab: Page) {
      await tab.goto(`/chat/${thread.id}`);
      await see(tab, 'For staff only');
      await tab.getByRole('textbox', { name: 'Write a message' }).fill('Half a reply');
      await goToMenu(tab, 'API tokens');
      await seeHeading(tab, 'API tokens');
      expect(await storageOf(tab)).toContain('Half a reply');
    }
    async function expectNothingLeft(tab: Page) {
      await tab.goBack();
      await seeHeading(tab, /^Sign in$/);
      expect(await tab.getByText('For staff only').count()).toBe(0);
      expect(await storageOf(tab)).not.toContain('Half a reply');
    }

    const first = await browsers.open(teacher);
    const second = await first.context().newPage();
    await startDraft(second);
    await press(first, 'Sign out');
    await press(first, 'Erase and sign out');
    await see(second, 'You signed out in another tab.');
    await expectNothingLeft(second);

    await signIn(first, teacher.email);
    await seeHeading(first, teacher.name);
    await startDraft(second);
    await ok(school.root.post(`/api/users/${teacher.id}/deactivate`));
    for (const tab of [first, second]) {
      await see(tab, 'Your account has been deactivated.');
      expect(await tab.getByText(teacher.name).count()).toBe(0);
    }
    await second.screenshot({ path: 'test-results/screenshots/login-revoked.png' });
    await follow(first, 'Forgot your password?');
    await seeHeading(first, 'Forgot your password?');
    await press(second, 'Not now');
    await expectNothingLeft(second);
  });

  test('the shell keeps to its measures', async () => {
    const page = await browsers.open(school.root, '/api-tokens');
    await press(page, 'Theme settings');
    const drawer = page.locator('.bp6-drawer');
    await expect.poll(() => drawer.boundingBox()).toMatchObject({ x: 1360 - 320, width: 320 });
    await page.keyboard.press('Escape');

    const styleOf = (selector: string, property: string) =>
      page
        .locator(selector)
        .evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), property);
    const titleSizes: number[] = [];
    for (const width of [599, 600, 1199, 1200, 1919, 1920]) {
      await page.setViewportSize({ width, height: 1000 });
      titleSizes.push(parseFloat(await styleOf('h1', 'font-size')));
    }
    expect(titleSizes).toEqual([19, 22, 22, 24, 24, 28]);
    await page.setViewportSize({ width: 999, height: 1000 });
    await page.locator('.tab-bar').waitFor();
    await page.setViewportSize({ width: 1000, height: 1000 });
    await page.locator('.sidebar').waitFor();

    await page.getByRole('button', { name: 'Create token' }).first().click();
    expect([
      await styleOf('.dialog-body', 'max-height'),
      await styleOf('.dialog-body', 'overflow-y'),
    ]).toEqual(['800px', 'auto']);
  });

  test('the page says that it is reconnecting while the server is away, and recovers unaided', async () => {
    const page = await browsers.open(await school.add('TEACHER'));
    await page.waitForLoadState('networkidle');
    await page.context().setOffline(true);
    await school.restart();
    await page.getByText('Reconnecting…').waitFor();
    await page.context().setOffline(false);
    await untilLive(page);
  });

  // Last, because it moves the school's clock past everyone's login.
  test('an old access cookie is renewed unseen; an ended login asks for the password and loses nothing', async () => {
    const page = await browsers.open(school.root);
    school.setClock(school.now().getTime() + 20 * MINUTE);
    await goToMenu(page, 'API tokens');
    await page.getByText('No tokens yet').waitFor();
    await page.getByRole('button', { name: 'Create token' }).first().click();
    await fill(page, { Name: 'Half-typed' });
    expect(await page.getByRole('dialog').count()).toBe(1);

    school.setClock(school.now().getTime() + 31 * DAY);
    const submit = page.getByRole('dialog', { name: 'Create token' }).locator('[type="submit"]');
    await submit.click();
    const dialog = page.getByRole('dialog', { name: 'Sign in again' });
    await dialog.getByText('Refresh token expired').waitFor();
    await screenshot(page, 'login-dialog');

    await press(page, 'Not now');
    await dialog.waitFor({ state: 'detached' });
    await page.locator('.top-bar').getByRole('button', { name: 'Sign in again' }).waitFor();
    await submit.click();
    await dialog.waitFor();
    await page.keyboard.type(PASSWORD);
    await page.keyboard.press('Enter');
    await dialog.waitFor({ state: 'detached' });

    await submit.click();
    await page.getByRole('cell', { name: 'Half-typed' }).first().waitFor();
    expect(await page.getByRole('alertdialog').count()).toBe(0);
    await untilLive(page);

    // Only the open page outlasts the login: Back does not show another from the cache.
    school.setClock(school.now().getTime() + 62 * DAY);
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Create token' }).first().click();
    await fill(page, { Name: 'Too late' });
    await submit.click();
    await press(page, 'Not now');
    await page.goBack();
    await seeHeading(page, /^Sign in$/);
  });
});
