import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { run, RunOptions } from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

const AXE_SCRIPT = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** In the page, once the script has run. */
declare const axe: { run: typeof run };

/** A theme changes only colours, so the second one needs only these rules. */
export const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

const DIALOG = '[role="dialog"], [role="alertdialog"]';

export async function seriousFaults(
  page: Page,
  { rules, within }: { rules?: string[]; within?: string } = {},
) {
  // Once for each page load: sending it costs more than running it.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE_SCRIPT);
  const options: RunOptions = { resultTypes: ['violations'], ...(rules && { runOnly: rules }) };
  const violations = await page.evaluate(
    async ({ within, options }) => (await axe.run(within ?? document, options)).violations,
    { within, options },
  );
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
