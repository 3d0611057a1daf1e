import { useCallback, useLayoutEffect, useRef } from 'react';

/** A function that never changes and calls the latest `callback`, so a memoised row can take it. Not for use in rendering. */
export function useStableCallback<Args extends unknown[]>(
  callback: (...args: Args) => unknown,
): (...args: Args) => void {
  const latest = useRef(callback);
  // Before the next key or click arrives, however fast it follows.
  useLayoutEffect(() => {
    latest.current = callback;
  });
  return useCallback((...args) => void latest.current(...args), []);
}
