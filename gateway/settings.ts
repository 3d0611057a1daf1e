import type { Logger } from 'pino';

export interface GatewaySettings {
  /** The api's origin. */
  upstream: string;
  internalSecret: string;
  publicUrl: string;
  /** Which proxies to believe about the client's address, as Express's `trust proxy` takes it. */
  trustProxy: boolean | number | string;
  /** Without it, /metrics does not exist. */
  metricsToken?: string;
  /** The built web app. Without it, only the APIs are served. */
  webRoot?: string;
  /** The built GraphiQL. */
  explorerRoot?: string;
  logger: Logger;
  timings?: Partial<Timings>;
  /** The api's clock, where that is not the system's: a socket closes when its login ends by it. */
  clock?: () => Date;
}

export const DEFAULT_TIMINGS = {
  /** How long the api may stay silent on one call. */
  restTimeoutMs: 30_000,
  /** The api sends a line at least every 10 seconds, so a longer silence is a dead connection. */
  tailSilenceMs: 15_000,
  /** How long sockets stay open while the event stream is down. */
  tailGraceMs: 30_000,
  pingEveryMs: 30_000,
  syncedEveryMs: 4 * 60_000,
};

export type Timings = typeof DEFAULT_TIMINGS;
