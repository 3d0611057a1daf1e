/// <reference lib="webworker" />
import escapeHtml from 'escape-html';
import offlinePage from './offline.html?raw';

// This worker stores nothing. It carries the offline page within itself, and all else comes from the network.

declare const self: ServiceWorkerGlobalScope;

interface PushPayload {
  title: string;
  link: string;
  tag: string;
  unread?: number;
}

/** Downloads, the explorer and files, as opposed to the app's own screens. */
const NOT_A_SCREEN = /^\/(api|graphql|explorer)(\/|$)|\.\w+$/;

function isScreen(url: string): boolean {
  return !NOT_A_SCREEN.test(new URL(url).pathname);
}

function offlineResponse(): Response {
  const headers = {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'",
  };
  const words = new URLSearchParams(self.location.search);
  const page = offlinePage.replaceAll(/\{(\w+)\}/g, (_slot, name: string) =>
    escapeHtml(words.get(name) ?? ''),
  );
  return new Response(page, { headers });
}

async function showPush({ title, link, tag, unread }: PushPayload): Promise<void> {
  const url = new URL(link, self.location.origin);
  // An open page may have told of the same chat, under its path. Taking that tag replaces it without a second sound.
  const [shownByPage] = await self.registration.getNotifications({ tag: url.pathname });
  await self.registration.showNotification(title, {
    tag: shownByPage?.tag ?? tag,
    icon: '/api/brand/pictures/icon-192.png',
    badge: '/icons/badge-96.png',
    // Only the path, so that no link leads out of the app.
    data: { path: url.pathname + url.search + url.hash },
  });
  if (unread !== undefined && 'setAppBadge' in self.navigator) await self.navigator.setAppBadge(unread);
}

async function openPath(path: string): Promise<unknown> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const tab = tabs.find(({ url }) => isScreen(url));
  if (!tab) return self.clients.openWindow(self.location.origin + path);
  // The app changes its own screen, which keeps what is typed and spares a reload.
  tab.postMessage({ open: path });
  return tab.focus();
}

// No page depends on a worker of its own version, so a new one need not wait for the tabs to close.
self.addEventListener('install', () => void self.skipWaiting());

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.mode !== 'navigate' || request.method !== 'GET' || !isScreen(request.url)) return;
  event.respondWith(fetch(request).catch(offlineResponse));
});

self.addEventListener('push', (event) => {
  if (event.data) event.waitUntil(showPush(event.data.json() as PushPayload));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openPath((event.notification.data as { path: string }).path));
});
