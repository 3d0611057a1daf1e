import { Spinner } from '@blueprintjs/core';
import { useEffect, useState, type ReactElement } from 'react';
import { atom, selector, useRecoilValue } from 'recoil';
import { requestEvents } from '../apollo/request-events';
import { t } from '../language/t';
import './loading-spinner.css';

/** Most requests are over sooner, and a spinner for each would only flicker. */
const SHOW_AFTER_MS = 250;

const loadingCountState = atom({
  key: 'loadingCount',
  default: 0,
  effects: [
    ({ setSelf }) => {
      let count = 0;
      const subscription = requestEvents.subscribe(({ type }) => {
        if (type === 'started') count += 1;
        if (type === 'ended') count = Math.max(0, count - 1);
        // A query can start while React renders, when no state may be set.
        queueMicrotask(() => setSelf(count));
      });
      return () => subscription.unsubscribe();
    },
  ],
});

const isLoadingState = selector({ key: 'isLoading', get: ({ get }) => get(loadingCountState) > 0 });

function DelayedSpinner(): ReactElement | null {
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), SHOW_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  if (!shown) return null;
  return (
    <div className="loading-overlay">
      <Spinner intent="primary" size={28} aria-label={t('Loading')} />
    </div>
  );
}

export function LoadingSpinner(): ReactElement | null {
  return useRecoilValue(isLoadingState) ? <DelayedSpinner /> : null;
}
