import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Services } from '../platform/actions/transaction';
import { startScheduler } from '../platform/jobs/scheduler';
import { MINUTE, SECOND } from '../platform/time';
import { createApp } from './http';
import { jobs } from './jobs';

const STOP_GRACE_MS = 10 * SECOND;

export interface ApiAddress {
  /** 0 takes a free one. */
  port: number;
  host: string;
}

export interface Api {
  url: string;
  services: Services;
  runJob(name: string): Promise<void>;
  /** Finishes the requests and jobs in progress. The database stays open. */
  close(): Promise<void>;
}

/** Serves the routes, and runs the background jobs. */
export async function startApi(services: Services, { port, host }: ApiAddress): Promise<Api> {
  const stopping = new AbortController();

  const server = createServer(createApp(services, stopping.signal));
  // Longer than a gateway keeps an idle connection, so that it never sends a write into one that is closing.
  server.keepAliveTimeout = 2 * MINUTE;
  await once(server.listen(port, host), 'listening');
  const scheduler = await startScheduler(services, jobs);

  async function stopServer(): Promise<void> {
    const closed = once(server.close(), 'close');
    stopping.abort();
    const sweep = setInterval(() => server.closeIdleConnections(), 20);
    const deadline = setTimeout(() => server.closeAllConnections(), STOP_GRACE_MS);
    await closed;
    clearInterval(sweep);
    clearTimeout(deadline);
  }

  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    services,
    runJob: (name) => scheduler.runNow(name),
    async close() {
      await Promise.all([stopServer(), scheduler.stop()]);
    },
  };
}
