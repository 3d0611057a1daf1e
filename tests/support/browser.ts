import { chromium, type Browser, type BrowserContext, type Page } from 'playwright-core';
import { afterAll, afterEach, expect } from 'vitest';
import { provideChromium } from '../../scripts/lib/chromium.js';
import { PASSWORD } from './school';
import { trackRequests, untilSettled } from './settling';

const VIEWPORTS = { wide: { width: 1360, height: 860 }, phone: { width: 375, height: 740 } };

/** Chromium logs each refused request and dropped socket itself, and tests cause both on purpose. */
const NETWORK_NOISE = /^Failed to load resource: (the server responded with a status of 4|net::)|^WebSocket /;

/** Fewer processes, and no emulated graphics card. */
const LEAN = [
  '--disable-gpu',
  '--disable-software-rasterizer',
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess2',
];

interface Device {
  /** The browser's own zone. Times are shown in the account's. */
  timeZone?: string;
  viewport?: keyof typeof VIEWPORTS;
  theme?: 'light' | 'dark';
  direction?: 'ltr' | 'rtl';
  /** Such as ar-SA. */
  locale?: string;
  /** Blocked by default: a worker costs a thread, and hides a page's requests from `page.route`. */
  serviceWorkers?: 'allow' | 'block';
}

interface Server {
  url: string;
  /** Its clock, which the browsers then share. A process of its own runs on the real one. */
  now?: () => Date;
}

/** Runs in the page. Playwright's own clock would also replace the page's timers. */
function shiftClock(offset: number) {
  const realNow = Date.now;
  Date.now = () => realNow() + offset;
  globalThis.Date = new Proxy(Date, {
    construct: (target, values, subclass) =>
      Reflect.construct(target, values.length > 0 ? values : [realNow() + offset], subclass),
  });
}

/** One Chromium, in which each person has cookies of their own. */
class Browsers {
  private browser?: Promise<Browser>;
  private readonly contexts: BrowserContext[] = [];
  /** Console errors, uncaught exceptions and breaches of the content security policy. */
  readonly faults: string[] = [];

  constructor(private readonly school: Server) {}

  /** Someone who is not signed in, at a path or at a whole address from a mail. */
  async visit(path: string, device: Device = {}) {
    const page = await this.newPage(device);
    await page.goto(path);
    return page;
  }

  /** Someone signed in, once their live updates are flowing. */
  async open(person: { email: string; password?: string }, path = '/', device: Device = {}) {
    const page = await this.newPage(device);
    const data = { email: person.email, password: person.password ?? PASSWORD };
    const login = await page.request.post('/api/authentication/login', { data });
    expect(login.status(), await login.text()).toBe(200);
    await page.goto(path);
    await untilLive(page);
    return page;
  }

  /** Saves what each person was looking at, into test-results/failures. */
  async photograph(name: string) {
    for (const [number, page] of this.contexts.flatMap((context) => context.pages()).entries()) {
      await page
        .screenshot({ path: `test-results/failures/${name}-${number + 1}.png` })
        .catch(() => undefined);
    }
  }

  async closePages() {
    await Promise.all(this.contexts.splice(0).map((context) => context.close()));
  }

  async close() {
    await (await this.browser)?.close();
  }

  private async newPage(device: Device) {
    const { timeZone = 'UTC', viewport = 'wide', theme = 'light', direction } = device;
    this.browser ??= provideChromium().then((executablePath) =>
      chromium.launch({ executablePath, args: LEAN }),
    );
    const browser = await this.browser;
    const saved = { name: 'settings', value: JSON.stringify({ direction }) };
    const context = await browser.newContext({
      baseURL: this.school.url,
      timezoneId: timeZone,
      locale: device.locale,
      viewport: VIEWPORTS[viewport],
      hasTouch: viewport === 'phone',
      colorScheme: theme,
      reducedMotion: 'reduce',
      serviceWorkers: device.serviceWorkers ?? 'block',
      storageState: {
        cookies: [],
        origins: direction ? [{ origin: this.school.url, localStorage: [saved] }] : [],
      },
    });
    this.contexts.push(context);
    if (this.school.now) await context.addInitScript(shiftClock, this.school.now().getTime() - Date.now());
    context.setDefaultTimeout(30_000);
    context.on('weberror', (error) => this.faults.push(error.error().stack ?? error.error().message));
    // Chromium reports a breach of the content security policy as a console error.
    context.on('console', (message) => {
      if (message.type() === 'error' && !NETWORK_NOISE.test(message.text())) this.faults.push(message.text());
    });
    return trackRequests(await context.newPage());
  }
}

/**
 * Browsers for a file's tests, on the web app that was last built into dist/web. Each test's pages close
 * when it ends, and it fails if any of them logged a fault.
 */
export function useBrowsers(school: Server) {
  const browsers = new Browsers(school);
  afterEach(async ({ task }) => {
    const faults = browsers.faults.splice(0);
    if (task.result?.state === 'fail') {
      await browsers.photograph(task.name.replaceAll(/\W+/g, '-').slice(0, 60));
    }
    await browsers.closePages();
    browsers.faults.length = 0;
    expect(faults, 'faults in the browser console').toEqual([]);
  });
  afterAll(() => browsers.close());
  return browsers;
}

export async function untilLive(page: Page) {
  await page.locator('[data-connection="live"]').waitFor();
}

/** Waits until no skeleton or spinner is left. */
export async function untilLoaded(page: Page) {
  await page.locator('h1').first().waitFor();
  await untilSettled(page);
}

/** As the browser's Back button would, so that the app is not loaded again. */
export async function goWithinApp(page: Page, path: string) {
  await page.evaluate((address) => {
    history.pushState(null, '', address);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
  await untilLoaded(page);
}

/** Chooses in a searchable select, as a person would. */
export async function pick(page: Page, label: string, ...choices: string[]) {
  const input = page
    .locator('input')
    .and(page.getByLabel(label, { exact: true }))
    .last();
  for (const choice of choices) {
    await input.click();
    // The list clears its search as it opens, and would take with it what was typed sooner.
    await page.locator('.search-select-popover').waitFor();
    await input.fill(choice);
    await page.locator('.search-select-popover').getByRole('option', { name: choice }).first().click();
  }
  await input.press('Escape');
  await page.locator('.search-select-popover').waitFor({ state: 'detached' });
}

/** Saves test-results/screenshots/NAME.png. */
export async function screenshot(page: Page, name: string) {
  await untilLoaded(page);
  await page.screenshot({ path: `test-results/screenshots/${name}.png` });
}
