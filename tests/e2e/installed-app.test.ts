import type { Page, Worker } from 'playwright-core';
import { expect, test } from 'vitest';
import { untilLive, screenshot, useBrowsers } from '../support/browser';
import { ALLOW_LOOPBACK, usePushReceiver, type Device } from '../support/push';
import { PASSWORD, useSchool } from '../support/school';

const school = useSchool({ env: ALLOW_LOOPBACK });
const browsers = useBrowsers(school);
const receiver = usePushReceiver();

/** Chromium would ask its maker's push service, so the page is given a subscription at the test's own receiver. */
function subscribeAt(page: Page, { subscription: { endpoint, ...keys } }: Device) {
  return page.addInitScript(`{
    const subscription = {
      endpoint: ${JSON.stringify(endpoint)},
      toJSON: () => ({ keys: ${JSON.stringify(keys)} }),
      unsubscribe: async () => localStorage.removeItem('server-key'),
    };
    PushManager.prototype.getSubscription = async () => (localStorage.getItem('server-key') ? subscription : null);
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
      localStorage.setItem('server-key', applicationServerKey);
      return subscription;
    };
    Notification.requestPermission = async () => 'granted';
    Object.defineProperty(Notification, 'permission', { value: 'granted' });
  }`);
}

/** A headless browser has no notification tray and no icon, so the worker's calls to them are recorded. */
function recordDevice(worker: Worker) {
  return worker.evaluate(`{
    self.tray = new Map();
    registration.showNotification = async (title, options) => void tray.set(options.tag, { title, ...options });
    registration.getNotifications = async ({ tag }) => (tray.has(tag) ? [tray.get(tag)] : []);
    navigator.setAppBadge = async (count) => void (self.badge = count);
    WindowClient.prototype.focus = async () => {};
  }`);
}

async function deliverToWorker(page: Page, payload: object) {
  const session = await page.context().newCDPSession(page);
  const registrationId = new Promise<string>((resolve) => {
    session.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => {
      if (first) resolve(first.registrationId);
    });
  });
  await session.send('ServiceWorker.enable');
  await session.send('ServiceWorker.deliverPushMessage', {
    origin: school.url,
    registrationId: await registrationId,
    data: JSON.stringify(payload),
  });
}

test('the manifest and its icons are served, and the worker is never cached', async () => {
  const manifest = await fetch(`${school.url}/manifest.webmanifest`);
  expect(manifest.headers.get('content-type')).toContain('application/manifest+json');
  const { icons } = (await manifest.json()) as { icons: { src: string }[] };
  expect(icons).toHaveLength(3);
  for (const { src } of icons) {
    expect((await fetch(school.url + src)).headers.get('content-type')).toBe('image/png');
  }
  const { headers } = await fetch(`${school.url}/service-worker.js`);
  expect(headers.get('cache-control')).toBe('no-cache');
  expect(headers.get('content-security-policy')).toContain("default-src 'self'");
});

test('the worker shows a push and opens it, has a page for offline, and stores nothing', async () => {
  const teacher = await school.add('TEACHER');
  const device = receiver.newDevice();
  const page = await browsers.open(teacher, '/notifications/settings', {
    viewport: 'phone',
    serviceWorkers: 'allow',
  });
  await page.evaluate('navigator.serviceWorker.ready.then(() => {})');
  await subscribeAt(page, device);
  await page.addInitScript('WebSocket = class extends WebSocket { latest = (window.latestSocket = this) }');
  await page.reload();
  const subscriptions = () => school.db.selectFrom('pushSubscriptions').select('endpoint').execute();

  await page.getByText('Notify me on this device').click();
  await expect.poll(subscriptions).toEqual([{ endpoint: device.endpoint }]);
  await expect.poll(() => page.getByLabel('Notify me on this device').isChecked()).toBe(true);
  await screenshot(page, 'push-switch');

  const [worker] = page.context().serviceWorkers() as [Worker];
  await recordDevice(worker);
  await worker.evaluate(`registration.showNotification('From the open page', { tag: '/chat' })`);
  await deliverToWorker(page, { title: 'A message', link: '/chat?search=sample', tag: 'pushed', unread: 2 });
  await expect.poll(() => worker.evaluate('self.badge')).toBe(2);
  expect(await worker.evaluate('[...tray.values()].map(({ title }) => title)')).toEqual(['A message']);

  await worker.evaluate(`dispatchEvent(Object.assign(new Event('notificationclick'), {
    notification: { ...tray.get('/chat'), close() {} },
    waitUntil() {},
  }))`);
  await page.waitForURL('/chat?search=sample');
  await page.getByRole('heading', { name: 'Chat', exact: true }).waitFor();

  const offer = page.getByText('A new version of Classwire is ready.');
  expect(await offer.count()).toBe(0);
  await page.route('/', (route) => route.fulfill({ body: '<script src="/assets/index-newer.js"></script>' }));
  await page.evaluate('latestSocket.close()');
  await offer.waitFor();
  await page.screenshot({ path: 'test-results/screenshots/new-version.png' });
  await page.unrouteAll();
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Reload' }).click()]);
  await untilLive(page);

  await page.context().setOffline(true);
  await page.goto('/calendar');
  await page.getByRole('heading', { name: 'Classwire cannot be reached' }).waitFor();
  await page.screenshot({ path: 'test-results/screenshots/offline.png' });
  await page.context().setOffline(false);
  await page.getByRole('link', { name: 'Try again' }).click();
  await untilLive(page);
  expect(await page.evaluate('caches.keys()')).toEqual([]);

  await page.request.get('/api/authentication/logout');
  expect(await subscriptions()).toEqual([]);
  await page.request.post('/api/authentication/login', {
    data: { email: teacher.email, password: PASSWORD },
  });
  await page.goto('/notifications/settings');
  await expect.poll(subscriptions).toHaveLength(1);
  await page.getByText('Notify me on this device').click();
  await expect.poll(subscriptions).toEqual([]);
});
