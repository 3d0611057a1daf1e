import { setTimeout as delay } from 'node:timers/promises';
import type { Logger } from 'pino';
import { Engine } from './engine';

const RETRY_MS = 3000;

export interface SupervisedEngine {
  /** An engine to connect to. Waits for a reopening in progress, and rejects while reopening fails. */
  available: () => Promise<Engine>;
  /** Ends the running engine in the middle of its statement. The next one takes over. */
  terminate: (reason: string) => void;
  /** Lets the running engine's statements take any time, until the returned function is called. */
  liftTimeLimit: () => () => void;
  /** Stops reopening, runs `disconnect`, and shuts the engine down. */
  stop(disconnect: () => Promise<void>): Promise<void>;
}

/** Keeps an engine running on the folder: whenever one stops, the next recovers from the write-ahead log. */
export async function superviseEngine(
  folder: string,
  timeoutMs: number,
  logger: Logger,
): Promise<SupervisedEngine> {
  let latestStart = Engine.start(folder, timeoutMs);
  let engine = await latestStart;
  const stopping = new AbortController();
  const { signal } = stopping;

  async function reopen(): Promise<void> {
    while (!signal.aborted) {
      try {
        latestStart = Engine.start(folder, timeoutMs);
        engine = await latestStart;
        logger.info('Reopened the embedded database');
        return;
      } catch (error) {
        logger.error({ reason: String(error) }, 'Cannot reopen the embedded database yet');
        await delay(RETRY_MS, undefined, { signal }).catch(() => {});
      }
    }
  }

  let reopening = Promise.resolve();
  async function watch(): Promise<void> {
    while (!signal.aborted) {
      const reason = await engine.stopped;
      if (signal.aborted) return;
      logger.error({ reason }, 'The embedded database stopped, and is being reopened');
      reopening = reopen();
      await reopening;
    }
  }
  void watch();

  return {
    async available() {
      const latest = await latestStart;
      // `watch` began to wait for this first, so it has started the next engine by the time this goes on.
      if (!latest.isFree) await latest.stopped;
      return latestStart;
    },
    terminate: (reason) => engine.terminate(reason),
    liftTimeLimit() {
      const lifted = engine;
      lifted.hasTimeLimit = false;
      return () => (lifted.hasTimeLimit = true);
    },
    async stop(disconnect) {
      stopping.abort();
      await disconnect();
      await reopening;
      await engine.stop();
    },
  };
}
