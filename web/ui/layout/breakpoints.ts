import { useCallback, useSyncExternalStore } from 'react';

/** Stylesheets use them by name, as in `@media (width < sm)`; the build puts in the pixels. */
export const BREAKPOINTS = { xs: 0, sm: 600, md: 1000, lg: 1200, xl: 1920 } as const;

/** `useNarrowerThan('sm')` is a phone; under 'md' the side menu gives way to tabs. */
export function useNarrowerThan(breakpoint: keyof typeof BREAKPOINTS): boolean {
  const query = `(width < ${BREAKPOINTS[breakpoint]}px)`;
  const subscribe = useCallback(
    (onChange: () => void) => {
      const media = matchMedia(query);
      media.addEventListener('change', onChange);
      return () => media.removeEventListener('change', onChange);
    },
    [query],
  );
  return useSyncExternalStore(subscribe, () => matchMedia(query).matches);
}
