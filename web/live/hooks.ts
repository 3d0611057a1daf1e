import { createContext, useCallback, useContext, useEffect, useRef, useSyncExternalStore } from 'react';
import type { ConnectionStatus } from './connection';
import type { LiveClient } from './live-client';
import type { Refetch } from './refetcher';
import type { Stream, StreamEvent, StreamName } from './stream';

export const LiveContext = createContext<LiveClient | undefined>(undefined);

function useLiveClient(): LiveClient {
  const live = useContext(LiveContext);
  if (!live) throw new Error('Live updates exist only behind the sign-in.');
  return live;
}

/** For after a mutation that changes which rows a list holds: `refetch(['users'])`. */
export function useRefetch(): Refetch {
  return useLiveClient().refetch;
}

/**
 * Calls back once for each event, after the cache has it: for highlights, feeds and announcements.
 * Given a name in place of the stream, as by a feature that does not own it, events carry only their type.
 */
export function useStreamEvents<Event extends StreamEvent = StreamEvent>(
  stream: Stream<Event> | StreamName,
  onEvent: (event: Event) => void,
): void {
  const { events } = useLiveClient();
  const name = typeof stream === 'string' ? stream : stream.name;
  const latest = useRef(onEvent);
  useEffect(() => {
    latest.current = onEvent;
  });

  useEffect(() => {
    const subscription = events.subscribe((delivered) => {
      if (delivered.stream === name) latest.current(delivered.event as Event);
    });
    return () => subscription.unsubscribe();
  }, [events, name]);
}

export function useConnectionStatus(): ConnectionStatus {
  const { status } = useLiveClient();
  const subscribe = useCallback(
    (onChange: () => void) => {
      const subscription = status.subscribe(onChange);
      return () => subscription.unsubscribe();
    },
    [status],
  );
  return useSyncExternalStore(subscribe, () => status.value);
}
