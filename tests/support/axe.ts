import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

/** A theme changes only colours, so the second one needs only these rules. */
export const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

const DIALOG = '[role="dialog"], [role="alertdialog"]';

export async function seriousFaults(
  page: Page,
  { rules, within }: { rules?: string[]; within?: string } = {},
) {
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  if (rules) axe.withRules(rules);
  if (within) axe.include(within);
  const { violations } = await axe.analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.slice(0, 3).map((node) => `${id}: ${node.html.slice(0, 200)}`));
}

/** Sets what the settings drawer would, without loading the screen again. */
export function setTheme(page: Page, theme: 'light' | 'dark') {
  return page.evaluate((name) => {
    document.documentElement.dataset.theme = name;
    document.documentElement.classList.toggle('bp6-dark', name === 'dark');
  }, theme);
}

/** Waits for a dialog to be open and loaded, and inspects it in both themes. It leaves the light one on. */
export async function expectSoundDialog(page: Page) {
  const dialog = page.locator(DIALOG).last();
  const title = await dialog.getByRole('heading').first().innerText();
  await dialog.locator('.skeleton').waitFor({ state: 'detached' });

  await setTheme(page, 'dark');
  expect
    .soft(await seriousFaults(page, { rules: COLOUR_RULES, within: DIALOG }), `${title}: dark`)
    .toEqual([]);
  await setTheme(page, 'light');
  expect.soft(await seriousFaults(page, { within: DIALOG }), `${title}: light`).toEqual([]);
}
