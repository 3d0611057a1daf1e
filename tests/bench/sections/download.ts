import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { chromium, type Response } from 'playwright-core';
import { provideChromium } from '../../../scripts/lib/chromium.js';
import { cookieOf, idOf, seedSchool } from '../../support/bulk-school';
import { ENGINES, seeded, startServe } from '../harness/classwire';
import { printTable } from '../harness/measure';

const SCHOOL = {
  teachers: 1,
  batches: 1,
  studentsPerBatch: 1,
  classesPerBatch: 1,
  pastWeeks: 2,
  messagesPerBatch: 5,
};

const VISITS: { page: string; path: string; as?: string; locale?: string }[] = [
  { page: 'Sign-in', path: '/authentication/login' },
  ...['student', 'teacher', 'admin'].map((as) => ({ page: `Today, as ${as}`, path: '/', as })),
  { page: 'Today, as admin, in Arabic', path: '/', as: 'admin', locale: 'ar' },
];

/** Every script that a browser with an empty cache fetches, until the network is idle. */
export async function download() {
  const executablePath = await provideChromium();
  if (!executablePath) return console.log('\nThe download sizes need Chromium.');
  const storage = await seeded(ENGINES[0]!, (db) => seedSchool(db, SCHOOL));
  const { url } = await startServe(storage, { PUBLIC_URL: undefined });
  const browser = await chromium.launch({ executablePath });

  const rows = [];
  for (const visit of VISITS) {
    const page = await browser.newPage({ locale: visit.locale });
    if (visit.as) {
      const [name, value] = cookieOf(idOf(visit.as)).split('=') as [string, string];
      await page.context().addCookies([{ name, value, url }]);
    }
    const scripts: Response[] = [];
    page.on(
      'response',
      (response) => response.request().resourceType() === 'script' && scripts.push(response),
    );
    await page.goto(url + visit.path);
    await page.locator('h1').waitFor();
    await page.waitForLoadState('networkidle');
    assert.equal(new URL(page.url()).pathname, visit.path);

    let [gzipped, sent] = [0, 0];
    for (const script of scripts) {
      assert.match(script.headers()['cache-control']!, /immutable/);
      gzipped += gzipSync(await script.body()).length;
      sent += Number(script.headers()['content-length']);
    }
    rows.push({
      Page: visit.page,
      Files: scripts.length,
      'Gzip, kB': gzipped / 1000,
      'As sent, kB': sent / 1000,
    });
  }
  await browser.close();
  printTable('JavaScript for a first visit', rows);
}
