import { chromium, type Browser, type Page } from 'playwright-core';
import { provideChromium } from '../../../scripts/lib/chromium.js';
import { cookieOf, idOf, seedSchool } from '../../support/bulk-school';
import { ENGINES, seeded, startServe } from '../harness/classwire';
import { interleave, printTable } from '../harness/measure';
import { SIZES } from '../harness/sizes';

const SCHOOL = {
  teachers: 2,
  batches: 2,
  studentsPerBatch: 6,
  classesPerBatch: 3,
  pastWeeks: 2,
  messagesPerBatch: 5,
};

/** Lighthouse's slow 4G: 150 ms there and back, 1.6 Mbit/s down and 750 kbit/s up. */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const CPU_SLOWDOWN = 4;

/** Runs in the page, so that the time holds no delay of the driver's. */
const UNTIL_A_CLASS_SHOWS = `
  window.usable = new Promise((resolve) => {
    new MutationObserver((_changes, observer) => {
      if (!document.querySelector('main a[href^="/meetings/"]')) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(performance.now()));
    }).observe(document, { childList: true, subtree: true });
  });`;

/** From the start of navigation until a signed-in student's Today shows their next class. */
export async function slowPhone() {
  const executablePath = await provideChromium();
  if (!executablePath) return console.log('\nThe slow phone needs Chromium.');
  const storage = await seeded(ENGINES[0]!, (db) => seedSchool(db, SCHOOL));
  const { url } = await startServe(storage, { PUBLIC_URL: undefined });
  const browser = await chromium.launch({ executablePath });

  const figures = await interleave([url], SIZES.rounds, async () => {
    const page = await openPhone(browser, url);
    const times = { 'First visit, ms': await visit(page, url), 'Next visit, ms': await visit(page, url) };
    await page.close();
    return times;
  });
  await browser.close();
  printTable("A student's Today on slow 4G, with the CPU slowed 4×", figures);
}

/** It has a login, and nothing cached or stored. */
async function openPhone(browser: Browser, url: string) {
  const page = await browser.newPage({ viewport: { width: 375, height: 740 }, hasTouch: true });
  const [name, value] = cookieOf(idOf('student')).split('=') as [string, string];
  await page.context().addCookies([{ name, value, url }]);
  await page.addInitScript(UNTIL_A_CLASS_SHOWS);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  return page;
}

async function visit(page: Page, url: string) {
  await page.goto(url, { waitUntil: 'commit' });
  await page.locator('main a[href^="/meetings/"]').first().waitFor();
  const usableAt = await page.evaluate<number>('usable');
  await page.waitForLoadState('networkidle');
  return usableAt;
}
