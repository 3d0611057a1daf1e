import { useApolloClient } from '@apollo/client/react';
import { Switch } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { BACKGROUND } from '../../apollo/request-link';
import { t } from '../../language/t';
import { canNotify, useNotificationChoice } from '../../ui/device-notifications';
import { Notice } from '../../ui/feedback/notice';
import { usePushStateQuery } from './push.generated';
import { startPushes, stopPushes } from './subscription';

/** Only the browsers of an iPhone or an iPad have this property, and it is true once the app is installed. */
function isAppleBrowserTab(): boolean {
  return 'standalone' in navigator && navigator.standalone === false && navigator.maxTouchPoints > 0;
}

/** Turns this browser's notifications on or off, or says why it has none. */
export function PushSwitch(): ReactElement {
  if (canNotify()) return <DeviceSwitch />;
  if (window.isSecureContext && isAppleBrowserTab()) {
    return (
      <Notice title={t('Add Classwire to your Home Screen')}>
        {t(
          'An iPhone or iPad shows notifications only for an installed app. Tap Share, then Add to Home Screen. Open Classwire from there, and turn them on here.',
        )}
      </Notice>
    );
  }
  return (
    <Notice>
      {window.isSecureContext
        ? t('This browser cannot show notifications.')
        : t('Notifications on this device need the school to be served over https.')}
    </Notice>
  );
}

function DeviceSwitch(): ReactElement {
  const client = useApolloClient();
  const { on, choose } = useNotificationChoice();
  const pushState = usePushStateQuery({ skip: !on, context: BACKGROUND }).data?.pushState;
  const [isBusy, setBusy] = useState(false);
  const [isBlocked, setBlocked] = useState(false);

  async function turnOn(): Promise<void> {
    // Browsers ask only in answer to a click, so nothing may be awaited before this.
    const isAllowed = (await Notification.requestPermission()) === 'granted';
    setBlocked(!isAllowed);
    if (!isAllowed) return;
    // A browser with no push service can still notify while the app is open, as the notice below says.
    await startPushes(client).catch(() => undefined);
    choose(true);
  }

  async function turnOff(): Promise<void> {
    await stopPushes(client);
    choose(false);
  }

  async function toggle(): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    await (on ? turnOff() : turnOn()).finally(() => setBusy(false));
  }

  return (
    <div className="stack tight">
      <Switch label={t('Notify me on this device')} checked={on} aria-busy={isBusy} onChange={toggle} />
      <p className="muted small">
        {t('Notifications stop when you sign out. Leave them off on a device that others use.')}
      </p>
      {isBlocked && (
        <Notice tone="danger">
          {t(
            'Notifications are blocked. Allow them for this site in your browser’s settings, then try again.',
          )}
        </Notice>
      )}
      {on && !isBusy && pushState?.endpoint === null && (
        <Notice tone="warning">
          {t(
            'This browser could not sign up for pushes. It tells you only of chat messages, and only while Classwire is open.',
          )}
        </Notice>
      )}
    </div>
  );
}
