// Phones show only a service worker's notifications. This one caches nothing and sees no request.

async function openChat(path) {
  const [tab] = await globalThis.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (!tab) return globalThis.clients.openWindow(path);
  // The app changes its own screen, which keeps what is typed and spares a reload.
  tab.postMessage({ open: path });
  return tab.focus();
}

globalThis.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openChat(event.notification.data.path));
});
