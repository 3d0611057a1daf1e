import { Toast } from '@blueprintjs/core';
import { useEffect, useState, type ReactElement } from 'react';
import { t } from '../../language/t';
import { useConnectionStatus } from '../../live/hooks';
import './update-offer.css';

const BUILT_FILES = 'script[src], link[rel="stylesheet"]:not([data-brand])';

function filesOf(page: Document): (string | null)[] {
  return [...page.querySelectorAll(BUILT_FILES)].map(
    (tag) => tag.getAttribute('src') ?? tag.getAttribute('href'),
  );
}

/** A build names its files by their content, so a new version's page names one that this page lacks. */
async function isNewVersionOut(): Promise<boolean> {
  const response = await fetch('/');
  if (!response.ok) return false;
  const latest = new DOMParser().parseFromString(await response.text(), 'text/html');
  const loaded = filesOf(document);
  return filesOf(latest).some((file) => !loaded.includes(file));
}

/** Offers a reload, and never forces one: the person may be typing. */
export function UpdateOffer(): ReactElement | null {
  const [isOffered, setOffered] = useState(false);
  const isLive = useConnectionStatus() === 'live';

  // An upgrade restarts the server, so the time to look is whenever the socket has connected.
  useEffect(() => {
    if (isLive) isNewVersionOut().then(setOffered, () => undefined);
  }, [isLive]);

  if (!isOffered) return null;
  return (
    <div className="toasts update-offer">
      <Toast
        message={t('A new version of Classwire is ready.')}
        action={{ text: t('Reload'), onClick: () => location.reload() }}
        timeout={0}
        onDismiss={() => setOffered(false)}
      />
    </div>
  );
}
