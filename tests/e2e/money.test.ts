import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectSoundDialog, seriousFaults } from '../support/axe';
import { pick, screenshot, useBrowsers } from '../support/browser';
import { ok } from '../support/client';
import { addGuardian } from '../support/families';
import { setRate } from '../support/money';
import { useSchool } from '../support/school';
import { approveSummary, submitSummary } from '../support/summaries';
import { addMeeting, addStaffedBatch } from '../support/timetable';

const school = useSchool({ now: '2027-03-01T08:00:00Z' });
const browsers = useBrowsers(school);

const press = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).last().click();
const see = (page: Page, text: string) => page.getByText(text).first().waitFor();

async function inspect(page: Page, name: string) {
  await screenshot(page, `money/${name}`);
  expect.soft(await seriousFaults(page), name).toEqual([]);
}

async function submitDialog(page: Page, name: string, button: string) {
  await expectSoundDialog(page);
  await screenshot(page, `money/${name}`);
  await press(page, button);
  await page.locator('.bp6-dialog').waitFor({ state: 'detached' });
}

test('an accountant runs a first month end, and the family and the teacher see their side of it', async () => {
  const { batch, teacher, students } = await addStaffedBatch(school, { startDate: '2027-01-01' });
  const payer = await addGuardian(school, [...students]);
  const book = (day: string) => addMeeting(school.root, { batch, teacher, start: `2027-${day}T10:00Z` });
  for (const day of ['01-25', '02-01']) {
    await approveSummary(school.root, await submitSummary(teacher, await book(day), { minutes: 50 }));
  }
  await book('02-08');
  await ok(setRate(school.root, { personId: students[1].id, amount: '80' }));

  const page = await browsers.open(await school.add('ACCOUNTANT'), '/money/settings');
  const phone = await browsers.open(payer, '/', { viewport: 'phone' });
  await page.getByLabel('Tax, in percent').fill('5%');
  await page.getByLabel('How to pay').fill('Sample Bank, account 1234');
  await page.locator('input[type="file"]').setInputFiles('tests/fixtures/pictures/bare.png');
  await page.getByRole('img', { name: "The school's logo" }).waitFor();
  await press(page, 'Save');
  await see(page, 'Settings saved');

  await press(page, 'Month end');
  await see(page, 'From which day');
  await page.getByLabel('First day to bill', { exact: true }).fill('1 Feb 2027');
  await inspect(page, 'first-run');
  await press(page, 'Start');
  await see(page, '1 summary not yet approved');
  await inspect(page, 'problems');

  await press(page, /^Set fee for/);
  await page.getByLabel('Amount').fill('1,200.00');
  await submitDialog(page, 'rate', 'Save');
  await page.getByText('1 fee missing').waitFor({ state: 'detached' });
  await press(page, 'Set one for all');
  await pick(page, 'Currency', 'KWD');
  await page.getByLabel('Amount').fill('٧٫١٢٥');
  await submitDialog(page, 'pay-rate', 'Save');

  await press(page, 'Draft invoices');
  await see(page, '1 draft through 28-02-2027: 1,120.00 AED');
  await inspect(page, 'drafts');
  await press(page, 'Issue all');
  await submitDialog(page, 'issue', 'Issue');
  await see(page, '1 invoice issued');
  await press(page, 'Close the pay run');
  await press(page, 'Close the run');
  await page.getByRole('link', { name: 'See the pay statements' }).click();
  await page.getByLabel('Select all').check({ force: true });
  await press(page, 'Mark as paid');
  await submitDialog(page, 'mark-paid', 'Mark as paid');

  await phone.getByRole('region', { name: 'To pay' }).waitFor();
  await inspect(phone, 'today-phone');
  await phone.getByRole('link', { name: '1,120.00 AED' }).click();
  await see(phone, 'Sample Bank, account 1234');
  expect(await phone.locator('.money-lines a[href^="/summaries/"]').count()).toBe(2);
  await inspect(phone, 'invoice-phone');
  const pdf = phone.waitForEvent('download');
  await press(phone, 'PDF');
  expect((await pdf).suggestedFilename()).toMatch(/\.pdf$/);

  await press(page, 'Invoices');
  await page.getByRole('link', { name: 'Invoice 1' }).click();
  await press(page, 'Record a payment');
  await page.getByLabel('Amount').fill('1200');
  await submitDialog(page, 'payment', 'Record');
  await phone.getByText('Paid', { exact: true }).waitFor();

  await page.getByRole('link', { name: payer.name }).click();
  await press(page, /^Reverse 1,200.00/);
  await page.getByLabel('Reason').fill('It bounced');
  await submitDialog(page, 'reverse', 'Reverse');
  await see(page, 'Owed in AED');
  await press(page, 'Export');
  const sheet = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'Statement for Excel' }).click();
  expect((await sheet).suggestedFilename()).toMatch(/^account.*\.xlsx$/);

  await phone.getByRole('main').getByRole('link', { name: 'Invoices' }).click();
  await see(phone, 'Reversed: It bounced');
  await inspect(phone, 'statement-phone');

  await page.getByRole('link', { name: 'Invoice 1' }).click();
  await press(page, 'More actions');
  await page.getByRole('menuitem', { name: 'Void' }).click();
  await page.getByLabel('Reason').fill('Wrong fee');
  await submitDialog(page, 'void', 'Void');
  await see(phone, 'Credit note 1 for invoice 1');

  const own = await browsers.open(teacher, '/pay', { viewport: 'phone' });
  await see(own, 'Paid 01-03-2027');
  await own.getByRole('link', { name: '5.938 KWD' }).waitFor();
});
