import type { Page } from 'playwright-core';
import { untilLive } from './browser';

export const box = (page: Page) => page.getByRole('textbox', { name: 'Write a message' });
export const message = (page: Page, text: string) =>
  page.locator('.message', { has: page.locator('.prose').getByText(text, { exact: true }) });
export const listed = (page: Page, title: string) =>
  page.getByRole('list', { name: 'Chats' }).getByRole('link', { name: title });
export const history = (page: Page) => page.getByRole('group', { name: 'Messages' });
export const sentTexts = (page: Page) => page.locator('.message:not(.unsent) .prose').allTextContents();
export const newMessages = (page: Page, count: number) =>
  page.getByRole('button', { name: `${count} new messages` });
export const topOf = async (page: Page, text: string) => (await message(page, text).boundingBox())?.y;

export async function act(page: Page, text: string, action: string) {
  await message(page, text).getByRole('button', { name: 'Message actions' }).click();
  await page.getByRole('menuitem', { name: action }).click();
  await page.locator('.bp6-menu').waitFor({ state: 'detached' });
}

export async function isInView(page: Page, text: string) {
  if ((await message(page, text).count()) === 0) return false;
  const [row, frame] = [await message(page, text).boundingBox(), await history(page).boundingBox()];
  return !!row && !!frame && row.y >= frame.y - 1 && row.y + row.height <= frame.y + frame.height + 1;
}

/** Headless Chromium counts every tab as visible. */
export async function setVisible(page: Page, visible: boolean) {
  await page.evaluate(`
    Object.defineProperty(document, 'visibilityState', { configurable: true, value: '${visible ? 'visible' : 'hidden'}' });
    Object.defineProperty(document, 'hidden', { configurable: true, value: ${!visible} });
    document.dispatchEvent(new Event('visibilitychange'));
  `);
}

/** Cuts a page off from GraphQL, sockets included, while the app itself can still be reloaded. */
export async function networkOf(page: Page) {
  let state: 'up' | 'down' | 'losing replies' = 'up';
  const cuts: (() => Promise<void>)[] = [];
  await page.routeWebSocket('**/graphql', (socket) => {
    if (state !== 'up') return socket.close();
    socket.connectToServer();
    cuts.push(() => socket.close());
  });
  await page.route('**/graphql', async (route) => {
    const isSend = route.request().postData()?.includes('messageSend');
    if (state === 'losing replies' && isSend) await route.fetch();
    await (state === 'down' || (state !== 'up' && isSend) ? route.abort() : route.continue());
  });
  await page.reload();
  await untilLive(page);
  return async (next: typeof state) => {
    state = next;
    if (state === 'up') await page.evaluate("dispatchEvent(new Event('online'))");
    else await Promise.all(cuts.splice(0).map((cut) => cut()));
  };
}
