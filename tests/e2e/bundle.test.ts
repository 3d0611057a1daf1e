import { statSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { untilLoaded, useBrowsers } from '../support/browser';
import { useSchool } from '../support/school';

const school = useSchool();
const browsers = useBrowsers(school);

/** The paths of the scripts that the browser really fetched. */
async function scriptsOf(page: Page) {
  await untilLoaded(page);
  const addresses = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  return [...new Set(addresses.map((address) => new URL(address).pathname))].filter((path) =>
    path.endsWith('.js'),
  );
}

async function gzipKilobytes(page: Page) {
  const sizes = (await scriptsOf(page)).map((path) => statSync(`dist/web${path}.gz`).size);
  expect(sizes).not.toEqual([]);
  return Math.ceil(sizes.reduce((sum, size) => sum + size) / 1000);
}

test('the sign-in page takes at most 220 kB of JavaScript, gzipped', async ({ annotate }) => {
  const kilobytes = await gzipKilobytes(await browsers.visit('/'));
  await annotate(`${kilobytes} kB`);
  expect(kilobytes).toBeLessThanOrEqual(220);
});

test.for(['STUDENT', 'SUPER_TEACHER', 'COORDINATOR', 'ADMIN'] as const)(
  'Today takes at most 280 kB for a %s',
  async (role, { annotate }) => {
    const kilobytes = await gzipKilobytes(await browsers.open(await school.add(role)));
    await annotate(`${kilobytes} kB`);
    expect(kilobytes).toBeLessThanOrEqual(280);
  },
);

test('scripts come compressed and are cached for long; the page that names them is not', async () => {
  const [script] = await scriptsOf(await browsers.visit('/'));
  for (const encoding of ['gzip', 'br']) {
    const { headers } = await fetch(school.url + script, { headers: { 'accept-encoding': encoding } });
    expect(headers.get('content-encoding')).toBe(encoding);
    expect(headers.get('cache-control')).toContain('immutable');
  }
  expect((await fetch(school.url)).headers.get('cache-control')).not.toContain('immutable');
});

test('a browser that lacks what the app needs is told so plainly', async () => {
  const page = await browsers.visit('/', { viewport: 'phone' });
  const message = page.getByRole('heading', { name: 'This browser is too old' });
  await untilLoaded(page);
  expect(await message.isVisible()).toBe(false);

  await page.addInitScript('CSS.supports = (condition) => !condition.includes(":has")');
  await page.reload();
  await message.waitFor();
  expect(await page.locator('#root').isVisible()).toBe(false);
  await page.screenshot({ path: 'test-results/screenshots/old-browser.png' });
});
