import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react';

export const NEAR_THE_END_PX = 40;

interface Options {
  initially: boolean;
  /** Whether the list reaches the thread's last message. */
  complete: boolean;
  /** Changes when a row is added at the end. */
  lastRowKey: string | undefined;
}

interface FollowEnd {
  following: boolean;
  scroller: HTMLElement | undefined;
  scrollerRef: (element: HTMLElement | Window | null) => void;
  /** Call it when the list's height changes. */
  keepUp: () => void;
}

function isNearTheEnd({ scrollHeight, scrollTop, clientHeight }: HTMLElement): boolean {
  return scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX;
}

/**
 * Keeps a list at its end while the reader is there, through new rows, edits and a growing composer.
 * It stops when they scroll up, and starts again when they reach the end.
 */
export function useFollowEnd({ initially, complete, lastRowKey }: Options): FollowEnd {
  const [scroller, setScroller] = useState<HTMLElement>();
  const [following, setFollowing] = useState(initially);
  const latest = useRef({ following, complete, lastRowKey });

  const follow = useCallback((now: boolean) => {
    latest.current.following = now;
    setFollowing(now);
  }, []);

  const keepUp = useCallback(() => {
    requestAnimationFrame(() => {
      if (scroller && latest.current.following) scroller.scrollTop = scroller.scrollHeight;
    });
  }, [scroller]);

  // Runs before the new row is laid out. It covers a list too short to scroll, which never reports reaching its end.
  useLayoutEffect(() => {
    const appended = latest.current.complete && latest.current.lastRowKey !== lastRowKey;
    if (appended && scroller && isNearTheEnd(scroller)) follow(true);
    Object.assign(latest.current, { complete, lastRowKey });
  }, [complete, lastRowKey, scroller, follow]);

  useEffect(() => {
    if (!scroller) return;
    let previousTop = scroller.scrollTop;
    const handleScroll = (): void => {
      if (isNearTheEnd(scroller)) {
        if (latest.current.complete) follow(true);
      } else if (scroller.scrollTop < previousTop) {
        follow(false);
      }
      previousTop = scroller.scrollTop;
    };
    // The list has scrolled to where it opens before this listens.
    handleScroll();
    const resizes = new ResizeObserver(keepUp);
    resizes.observe(scroller);
    scroller.addEventListener('scroll', handleScroll, { passive: true });
    return () => {
      scroller.removeEventListener('scroll', handleScroll);
      resizes.disconnect();
    };
  }, [scroller, follow, keepUp]);

  const scrollerRef = useCallback((element: HTMLElement | Window | null) => {
    setScroller(element instanceof HTMLElement ? element : undefined);
  }, []);

  return { following, scroller, scrollerRef, keepUp };
}
