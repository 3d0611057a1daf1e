import { readdirSync, readFileSync, statSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { readCatalog } from '../../web/build/catalogs';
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

test('Today takes at most 280 kB in Arabic, the longest language, and fetches no other', async ({
  annotate,
}) => {
  const page = await browsers.open(await school.add('ADMIN'), '/', { locale: 'ar' });
  const kilobytes = await gzipKilobytes(page);
  await annotate(`${kilobytes} kB`);
  expect(kilobytes).toBeLessThanOrEqual(280);
  await page.getByRole('heading', { name: readCatalog('ar')['Next classes'] }).waitFor();
  const languages = (await scriptsOf(page)).flatMap((path) => /\.(\w\w)\.js$/.exec(path)?.[1] ?? []);
  expect(new Set(languages)).toEqual(new Set(['ar']));
});

test('the scripts of a language hold every one of its translations', () => {
  const scripts = readdirSync('dist/web/assets')
    .filter((name) => /(\.de|-[\w-]{8})\.js$/.test(name))
    .map((name) => readFileSync(`dist/web/assets/${name}`, 'utf8'))
    .join('');
  const translations = Object.values(readCatalog('de'));
  expect(translations.filter((text) => !scripts.includes(JSON.stringify(text)))).toEqual([]);
  expect(scripts.match(/MESSAGE_[\da-f]{16}/)).toBeNull();
});

test('scripts come compressed and are cached for long; the page that names them is not', async () => {
  const [script] = await scriptsOf(await browsers.visit('/'));
  for (const encoding of ['gzip', 'br']) {
    const { headers } = await fetch(school.url + script, { headers: { 'accept-encoding': encoding } });
    expect(headers.get('content-encoding')).toBe(encoding);
    expect(headers.get('cache-control')).toContain('immutable');
  }
  expect((await fetch(school.url)).headers.get('cache-control')).not.toContain('immutable');
});

test('a browser that lacks what the app needs is told so plainly, in its language', async () => {
  const page = await browsers.visit('/', { viewport: 'phone', locale: 'de-AT' });
  const message = page.getByRole('heading', { name: 'Dieser Browser ist zu alt' });
  await untilLoaded(page);
  expect(await message.isVisible()).toBe(false);

  await page.addInitScript('CSS.supports = (condition) => !condition.includes(":has")');
  await page.reload();
  await message.waitFor();
  expect(await page.locator('#root').isVisible()).toBe(false);
  await page.screenshot({ path: 'test-results/screenshots/old-browser.png' });
});

// Last, because it moves the school's clock past everyone's login.
test('a visit is refused nothing, whether its login is fresh, needs renewing or has expired', async () => {
  const page = await browsers.open(await school.add('STUDENT'));

  async function visitAfter(minutes: number, heading: RegExp) {
    await page.goto('about:blank');
    school.setClock(school.now().getTime() + minutes * 60_000);
    const refused: string[] = [];
    page.on('response', (response) => response.status() === 401 && refused.push(response.url()));
    await page.goto('/');
    await page.getByRole('heading', { name: heading }).waitFor();
    await untilLoaded(page);
    return refused;
  }

  expect(await visitAfter(1, /^Next classes$/)).toEqual([]);
  expect(await visitAfter(20, /^Next classes$/)).toEqual([]);
  expect(await visitAfter(31 * 24 * 60, /^Sign in/)).toEqual([]);
});
