import { useSyncExternalStore } from 'react';
import { useViewer } from '../apollo/viewer';

/** Browsers offer these only over https and on localhost, and an iPhone only to an app on its Home Screen. */
export function canNotify(): boolean {
  return 'Notification' in window && 'serviceWorker' in navigator;
}

function subscribe(onChange: () => void): () => void {
  window.addEventListener('storage', onChange);
  // The permission can be withdrawn in the browser's settings meanwhile.
  window.addEventListener('focus', onChange);
  return () => {
    window.removeEventListener('storage', onChange);
    window.removeEventListener('focus', onChange);
  };
}

function isOn(key: string): boolean {
  try {
    return canNotify() && Notification.permission === 'granted' && localStorage.getItem(key) === 'true';
  } catch {
    // Storage is forbidden, and with it service workers.
    return false;
  }
}

/** Each person opts in, on each browser: one that is shared must not show their news unasked. */
export function useNotificationChoice(): { on: boolean; choose: (on: boolean) => void } {
  // The key is as old as chat's notifications. Renaming it would turn everybody's off.
  const key = `chat-preference:${useViewer().id}:notify`;
  const on = useSyncExternalStore(subscribe, () => isOn(key));

  function choose(wanted: boolean): void {
    localStorage.setItem(key, String(wanted));
    // The browser tells only the other tabs.
    window.dispatchEvent(new StorageEvent('storage', { key }));
  }

  return { on, choose };
}

/** Shows a notification from an open page. Phones show only those that go through a service worker. */
export async function showNotification(title: string, body: string, path: string): Promise<void> {
  const worker = await navigator.serviceWorker.ready;
  // One tag for each path, so that several tabs, a run of messages and a push about them make one notification.
  await worker.showNotification(title, { body, tag: path, data: { path } });
}
