import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { screenshot, useBrowsers } from '../support/browser';
import { createGroup, send } from '../support/chat';
import { useSchool } from '../support/school';
import { tokenFor } from '../support/tokens';

const VIEWER = '{ viewer { user { id } } }';

const school = useSchool();
const browsers = useBrowsers(school);

test('a member of staff creates a token, sees it once, and revokes it', async () => {
  const accountant = await school.add('ACCOUNTANT');
  const page = await browsers.open(accountant, '/api-tokens');
  await page.getByRole('button', { name: 'Create token' }).click();
  await page.getByRole('button', { name: 'Create', exact: true }).click();
  await page.getByText('This is required.').waitFor();
  await page.getByLabel('Name').fill('Payroll export');
  await screenshot(page, 'token-create');
  await page.getByRole('button', { name: 'Create', exact: true }).click();

  const secret = await page.getByRole('textbox', { name: 'Token', exact: true }).inputValue();
  await screenshot(page, 'token-secret');
  await page.getByRole('button', { name: 'Done' }).click();
  const tool = school.visitor({ authorization: `Bearer ${secret}` });
  expect((await tool.graphql(VIEWER)).viewer.user.id).toBe(accountant.id);

  await page.reload();
  expect(await page.getByRole('row', { name: 'Payroll export' }).innerText()).toMatch(
    /Read-only[^]*just now/i,
  );
  expect(await page.content()).not.toContain(secret);

  await page.getByRole('button', { name: 'Revoke Payroll export' }).click();
  await page.getByRole('button', { name: 'Revoke', exact: true }).click();
  await page.getByText('No tokens yet').waitFor();
  await expect(tool.graphql(VIEWER)).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
});

test("an admin finds someone else's token on a phone", async () => {
  const teacher = await school.add('TEACHER');
  await tokenFor(teacher);
  const page = await browsers.open(school.root, '/api-tokens', { viewport: 'phone', theme: 'dark' });
  await page.getByRole('button', { name: "Everyone's" }).click();
  await page.getByText(teacher.name).waitFor();
  await screenshot(page, 'tokens-phone');
});

async function run(page: Page) {
  await page.getByRole('button', { name: /^Run/ }).first().click();
}

function result(page: Page) {
  return expect.poll(async () =>
    (await page.locator('.result-window').innerText()).replaceAll('\u00a0', ' '),
  );
}

test('the explorer runs a query and follows a subscription, asking no other server for anything', async () => {
  const teacher = await school.add('TEACHER');
  const group = await createGroup(school.root, [teacher]);
  const page = await browsers.open(teacher);
  const origins = new Set<string>();
  page.context().on('request', (request) => origins.add(new URL(request.url()).origin));
  // As after a quarter of an hour away.
  await page.context().clearCookies({ name: 'classwire_access' });

  await page.goto('/graphql');
  await page.locator('.view-line', { hasText: 'WhoAmI' }).waitFor();
  await run(page);
  await result(page).toContain(teacher.name);
  await page.screenshot({ path: 'test-results/screenshots/explorer.png' });

  await page.getByText('FollowChat').click();
  await page.locator('.view-line', { hasText: 'FollowChat' }).waitFor();
  await run(page);
  await result(page).toContain('Synced');
  await send(school.root, group, 'Seen live');
  await result(page).toContain('Seen live');
  expect([...origins]).toEqual([school.url]);
});

test('the explorer subscribes as its Authorization header, and shows when that token is revoked', async () => {
  const [teacher, owner] = [await school.add('TEACHER'), await school.add('TEACHER')];
  const group = await createGroup(school.root, [owner]);
  const token = await tokenFor(owner);
  const page = await browsers.open(teacher);
  await page.goto('/explorer');
  await page.getByText('FollowChat').click();
  await page.locator('.view-line', { hasText: 'FollowChat' }).waitFor();
  await page.getByRole('button', { name: 'Show editor tools' }).click();
  await page.getByText('Headers', { exact: true }).click();
  await page.locator('.graphiql-editor-tool .monaco-editor:visible').click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(JSON.stringify({ Authorization: `Bearer ${token.secret}` }));

  await run(page);
  await result(page).toContain('Synced');
  await send(school.root, group, 'For the owner');
  await result(page).toContain('For the owner');

  await owner.graphql('mutation ($id: ID!) { apiTokenRevoke(id: $id) }', { id: token.id });
  await result(page).toContain('Access ended');
  await page.screenshot({ path: 'test-results/screenshots/explorer-revoked.png' });
});

test('the explorer turns away visitors and students', async () => {
  await (await browsers.visit('/explorer')).getByText('Sign in to Classwire first').waitFor();
  const page = await browsers.open(await school.add('STUDENT'));
  await page.goto('/explorer');
  expect(await page.getByRole('main').innerText()).toContain('The explorer is for staff.');
});
