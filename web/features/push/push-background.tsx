import { useApolloClient } from '@apollo/client/react';
import { useEffect, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { requestEvents } from '../../apollo/request-events';
import { isRightToLeft, language } from '../../language/current';
import { t } from '../../language/t';
import { useNotificationChoice } from '../../ui/device-notifications';
import { startPushes } from './subscription';
import { UpdateOffer } from './update-offer';

/** A worker cannot read which language was chosen, so its address carries the words of its offline page. */
const WORKER_ADDRESS = `/service-worker.js?${new URLSearchParams({
  language,
  direction: isRightToLeft ? 'rtl' : 'ltr',
  title: t('Classwire cannot be reached'),
  advice: t('Check your connection. This page tries again by itself.'),
  retry: t('Try again'),
})}`;

/** What the installed app does on every screen. */
export function PushBackground(): ReactElement {
  useServiceWorker();
  useRenewedSubscription();
  return <UpdateOffer />;
}

function useServiceWorker(): void {
  const navigate = useNavigate();
  useEffect(() => {
    if (!('serviceWorker' in navigator)) return;
    const { serviceWorker } = navigator;
    const open = ({ data }: MessageEvent<{ open: string }>): void => void navigate(data.open);
    serviceWorker.addEventListener('message', open);
    return () => serviceWorker.removeEventListener('message', open);
  }, [navigate]);

  useEffect(() => {
    if (!('serviceWorker' in navigator) || !import.meta.env.PROD) return;
    // A browser may forbid workers, and the app works without one.
    navigator.serviceWorker.register(WORKER_ADDRESS).catch(() => undefined);
    return () => void clearDevice().catch(() => undefined);
  }, []);
}

/** For when the login ends: the next person at this device must not find the last one's news. */
async function clearDevice(): Promise<void> {
  const worker = await navigator.serviceWorker.ready;
  for (const notification of await worker.getNotifications()) notification.close();
  if ('clearAppBadge' in navigator) await navigator.clearAppBadge();
}

/** A subscription ends with its login, while the person's choice stays. */
function useRenewedSubscription(): void {
  const client = useApolloClient();
  const { on } = useNotificationChoice();
  useEffect(() => {
    if (!on) return;
    // Where that fails, the switch says so, and the next visit tries again.
    const renew = (): void => void startPushes(client).catch(() => undefined);
    renew();
    const logins = requestEvents.subscribe(({ type }) => type === 'loginRestored' && renew());
    return () => logins.unsubscribe();
  }, [client, on]);
}
