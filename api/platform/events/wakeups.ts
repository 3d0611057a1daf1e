import type { Database } from '../db/database';
import { EVENTS_CHANNEL } from './append';
import { SIGNALS_CHANNEL, type Signal } from './signals';

const MAX_WAITING_SIGNALS = 1000;

/** Tells one reader of the log when to look again, and holds the signals that arrive while it is busy. */
export interface Wakeups {
  readonly closed: boolean;
  /** Call before each read: whatever arrives afterwards ends the next `wait` at once. */
  take(): Signal[];
  wait(atMostMs: number): Promise<void>;
}

export async function listenForWakeups(database: Database, until: AbortSignal): Promise<Wakeups> {
  const signals: Signal[] = [];
  let woken = false;
  let endWait: (() => void) | undefined;

  function wake(): void {
    woken = true;
    endWait?.();
  }

  async function listen(channel: string, onNotify: (payload: string) => void): Promise<void> {
    const stopListening = await database.listen(channel, onNotify);
    // A connection that is already gone has stopped listening by itself.
    const stop = (): void => void stopListening().catch(() => undefined);
    if (until.aborted) stop();
    else until.addEventListener('abort', stop);
  }

  until.addEventListener('abort', wake);
  await listen(EVENTS_CHANNEL, wake);
  await listen(SIGNALS_CHANNEL, (payload) => {
    if (signals.length < MAX_WAITING_SIGNALS) signals.push(JSON.parse(payload) as Signal);
    wake();
  });

  return {
    get closed() {
      return until.aborted;
    },
    take() {
      woken = false;
      return signals.splice(0);
    },
    async wait(atMostMs) {
      if (woken) return;
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        endWait = resolve;
        timer = setTimeout(resolve, atMostMs);
      });
      clearTimeout(timer);
    },
  };
}
