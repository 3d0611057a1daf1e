import { useEffect, useMemo, useRef } from 'react';

const TYPING_PAUSE_MS = 250;

/** A function that calls the latest `callback` once its own calls have paused, unless the component is gone. */
export function useDebounced<Value>(
  callback: (value: Value) => void,
  delayMs = TYPING_PAUSE_MS,
): (value: Value) => void {
  const latest = useRef(callback);
  const timer = useRef<ReturnType<typeof setTimeout>>();
  useEffect(() => {
    latest.current = callback;
  });
  useEffect(() => () => clearTimeout(timer.current), []);

  return useMemo(
    () => (value) => {
      clearTimeout(timer.current);
      timer.current = setTimeout(() => latest.current(value), delayMs);
    },
    [delayMs],
  );
}
