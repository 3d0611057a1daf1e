import { useEffect } from 'react';
import { useNavigate } from 'react-router-dom';

/** Browsers offer service workers only over https, and on localhost. */
export function canNotify(): boolean {
  return 'Notification' in window && 'serviceWorker' in navigator;
}

export async function showNotification(title: string, body: string, path: string): Promise<void> {
  await navigator.serviceWorker.register('/notification-worker.js');
  const worker = await navigator.serviceWorker.ready;
  // One tag for each path, so that several tabs and a run of messages make one notification.
  await worker.showNotification(title, { body, tag: path, data: { path } });
}

/** Opens the path of a notification that is clicked. */
export function useNotificationClicks(): void {
  const navigate = useNavigate();
  useEffect(() => {
    if (!canNotify()) return;
    const { serviceWorker } = navigator;
    const open = ({ data }: MessageEvent<{ open: string }>): void => void navigate(data.open);
    serviceWorker.addEventListener('message', open);
    return () => serviceWorker.removeEventListener('message', open);
  }, [navigate]);
}
