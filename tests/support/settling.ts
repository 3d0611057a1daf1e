import type { Page, Request } from 'playwright-core';
import { expect } from 'vitest';

const PLACEHOLDERS = '.skeleton, .loading-overlay, .logo-loader';

const openRequests = new WeakMap<Page, Set<Request>>();

export function trackRequests(page: Page) {
  const open = new Set<Request>();
  openRequests.set(page, open);
  page.on('request', (request) => {
    // What the last document was waiting for is not always reported as failed.
    if (request.isNavigationRequest()) open.clear();
    open.add(request);
  });
  page.on('requestfinished', (request) => open.delete(request));
  page.on('requestfailed', (request) => open.delete(request));
  return page;
}

/** Playwright's `networkidle` takes half a second, and holds only for a document's first load. */
export async function untilSettled(page: Page) {
  await expect.poll(() => whatIsPending(page)).toEqual([]);
}

async function whatIsPending(page: Page) {
  const addresses = () => [...(openRequests.get(page) ?? [])].map((request) => request.url());
  if (addresses().length > 0) return addresses();
  const placeholders = await page.evaluate(async (selector) => {
    // By then the page has drawn its last answer, and has asked for whatever that needs.
    await new Promise((resolve) =>
      requestAnimationFrame(() => requestIdleCallback(resolve, { timeout: 1000 })),
    );
    return [...document.querySelectorAll(selector)].map(({ className }) => className);
  }, PLACEHOLDERS);
  return [...placeholders, ...addresses()];
}
