import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { shadesOf } from '../../api/platform/accent';
import { COLOUR_RULES, seriousFaults, setTheme } from '../support/axe';
import { screenshot, untilLoaded, useBrowsers } from '../support/browser';
import { ok } from '../support/client';
import { fill, press, see } from '../support/page';
import { useSchool } from '../support/school';

const school = useSchool();
const browsers = useBrowsers(school);

const accentOn = (page: Page) =>
  page.evaluate(() => getComputedStyle(document.documentElement).getPropertyValue('--accent'));
const logoOn = (page: Page) =>
  page
    .locator('.logo')
    .first()
    .evaluate((logo) => getComputedStyle(logo).backgroundImage);

test('a logo and a colour reach open pages, the sign-in page and the installed app, and stay readable', async () => {
  await ok(school.root.put('/api/school', { name: 'Sample Academy' }));
  const teacher = await browsers.open(await school.add('TEACHER'), '/', { viewport: 'phone' });
  await untilLoaded(teacher);
  const admin = await browsers.open(school.root, '/settings');
  expect(await logoOn(teacher)).toContain('/logo.svg');

  const bar = { create: { width: 500, height: 200, channels: 4 as const, background: '#14213d' } };
  const logo = sharp({ create: { width: 600, height: 300, channels: 4, background: '#00000000' } }).composite(
    [{ input: bar }],
  );
  await admin
    .getByLabel('Logo', { exact: true })
    .setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer: await logo.png().toBuffer() });
  await see(admin, 'Logo saved');
  await fill(admin, { 'Accent colour': 'FFD400' });
  await press(admin, 'Save colour');

  const shades = shadesOf('#ffd400');
  await expect.poll(() => accentOn(teacher)).toBe(shades.light.fill);
  expect(await logoOn(teacher)).toContain('/api/brand/pictures/logo.png');
  await screenshot(teacher, 'brand-phone');

  const visitor = await browsers.visit('/authentication/login');
  await visitor.locator('.auth-brand').getByText('Sample Academy').waitFor();
  for (const [name, page] of Object.entries({ settings: admin, 'sign-in': visitor })) {
    for (const theme of ['light', 'dark'] as const) {
      await setTheme(page, theme);
      await expect.poll(() => accentOn(page)).toBe(shades[theme].fill);
      await screenshot(page, `brand-${name}-${theme}`);
      expect(await seriousFaults(page, { rules: COLOUR_RULES })).toEqual([]);
    }
  }

  const devTools = await visitor.context().newCDPSession(visitor);
  expect(await devTools.send('Page.getAppManifest')).toMatchObject({
    errors: [],
    manifest: { name: 'Sample Academy' },
  });
});
