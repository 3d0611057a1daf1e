import type { Page } from 'playwright-core';
import { formatDay } from '../../web/ui/format';
import { untilLive } from './browser';
import { PASSWORD } from './school';

// What a person does on a page. Where a dialog repeats a name of the page behind it, the dialog's is meant.

export function press(page: Page, button: string) {
  return page.getByRole('button', { name: button, exact: true }).last().click();
}

export async function fill(page: Page, fields: Record<string, string>) {
  for (const [label, text] of Object.entries(fields)) {
    await page.getByLabel(label, { exact: true }).last().fill(text);
  }
}

export function see(page: Page, text: string | RegExp) {
  return page.getByText(text).locator('visible=true').first().waitFor();
}

export function seeHeading(page: Page, name: string | RegExp) {
  return page.getByRole('heading', { name }).first().waitFor();
}

export async function chooseAction(page: Page, menu: string, action: string) {
  await press(page, menu);
  await page.getByRole('menuitem', { name: action, exact: true }).click();
}

/** By the side menu of a wide screen, so that the page does not reload. */
export async function goToMenu(page: Page, entry: string) {
  const group = page.locator('.menu-group', { has: page.locator('.menu-label', { hasText: entry }) }).first();
  await group.waitFor();
  const folded = group.getByRole('button', { expanded: false });
  if (await folded.isVisible()) await folded.click();
  await group.getByRole('link', { name: entry }).first().click();
}

export function tickRole(page: Page, role: string) {
  return page.locator('.role-options label', { hasText: new RegExp(`^${role}`) }).click();
}

export async function typeDay(page: Page, label: string, day: string) {
  await page.getByLabel(label, { exact: true }).and(page.locator('input')).fill(formatDay(day));
  // A click on a heading closes the picker.
  await page.locator('h1, h2').locator('visible=true').last().click({ force: true });
}

export async function typeHour(page: Page, hour: string) {
  const input = page.getByRole('textbox', { name: 'Time', exact: true });
  await input.fill(hour);
  await input.blur();
}

export async function sendInChat(page: Page, text: string) {
  const box = page.getByRole('textbox', { name: 'Write a message' });
  await box.fill(text);
  await box.press('Enter');
}

/** On the page of an invitation link. */
export async function acceptInvitation(page: Page) {
  await fill(page, { Password: PASSWORD });
  await page.keyboard.press('Enter');
  await untilLive(page);
  return page;
}
