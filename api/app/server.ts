import { once } from 'node:events';
import { createServer, IncomingMessage, ServerResponse, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Express, Request, Response } from 'express';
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

/**
 * Express changes the prototype of each request and response, which undoes V8's optimisation of all that touches them
 * and about doubles the cost of a small request. These classes have that prototype from the start.
 */
function createServerFor(app: Express): Server {
  class AppRequest extends IncomingMessage {}
  class AppResponse extends ServerResponse {}
  app.request = Object.setPrototypeOf(AppRequest.prototype, app.request) as Request;
  app.response = Object.setPrototypeOf(AppResponse.prototype, app.response) as Response;
  return createServer(
    { IncomingMessage: AppRequest, ServerResponse: AppResponse as typeof ServerResponse },
    app,
  );
}

/** Serves the routes, and runs the background jobs. */
export async function startApi(services: Services, { port, host }: ApiAddress): Promise<Api> {
  const stopping = new AbortController();

  const server = createServerFor(createApp(services, stopping.signal));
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
