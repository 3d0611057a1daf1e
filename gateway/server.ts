import type { IncomingMessage, Server } from 'node:http';
import express, { type Request } from 'express';
import { startApollo } from './graphql/apollo';
import { Reporter } from './graphql/reporting';
import { builtApp } from './http/built-app';
import { failureHandler, notFound } from './http/failures';
import { graphqlListener } from './http/graphql';
import { identify } from './http/identify';
import { operationsRouter } from './http/operations';
import { createApiProxy } from './http/proxy';
import { explorerPolicy, listSecurityHeaders, securityHeaders } from './http/security';
import { LiveUpdates } from './live/live-updates';
import { Metrics } from './metrics';
import { Upstream } from './rest/upstream';
import { DEFAULT_TIMINGS, type GatewaySettings } from './settings';

/** After a restart every client reconnects at once. Queued here, they leave the database free for requests. */
const SOCKET_CALLS_AT_ONCE = 16;

export interface Gateway {
  attach(server: Server): void;
  /** Closes the sockets, so that their clients resume elsewhere. Requests should have drained first. */
  close(): Promise<void>;
}

export async function createGateway(settings: GatewaySettings): Promise<Gateway> {
  const { logger, metricsToken, webRoot, explorerRoot, clock = () => new Date() } = settings;
  const timings = { ...DEFAULT_TIMINGS, ...settings.timings };
  const metrics = new Metrics();
  const upstream = new Upstream(settings.upstream, settings.internalSecret, timings.restTimeoutMs);
  const queue = new Upstream(
    settings.upstream,
    settings.internalSecret,
    timings.restTimeoutMs,
    SOCKET_CALLS_AT_ONCE,
  );
  const proxy = createApiProxy(settings);
  const reporter = new Reporter(logger, metrics);
  const apollo = await startApollo(logger, reporter);
  const live = new LiveUpdates({ upstream, queue, logger, metrics, timings, clock });
  await live.started;
  const isReady = async (): Promise<boolean> => live.connected && (await upstream.isReady());

  const headers = listSecurityHeaders(settings.publicUrl);
  const graphql = graphqlListener({
    apollo,
    upstream,
    logger,
    reporter,
    securityHeaders: headers,
    addressOf,
  });

  const app = express().set('trust proxy', settings.trustProxy).set('etag', false).disable('x-powered-by');
  app.all('/graphql', graphql);
  app.use(identify, securityHeaders(settings.publicUrl));
  app.use(proxy.handler, operationsRouter({ isReady, metrics, metricsToken }));
  if (explorerRoot) app.use('/explorer', explorerPolicy, builtApp(explorerRoot));
  if (webRoot) app.use(builtApp(webRoot));
  app.use(notFound, failureHandler(logger));

  /** For requests that do not pass through Express, whose `ip` knows which proxies to trust. */
  function addressOf(request: IncomingMessage): string | undefined {
    if (!request.headers['x-forwarded-for']) return request.socket.remoteAddress;
    return (Object.setPrototypeOf(request, app.request) as Request).ip;
  }

  return {
    attach(server) {
      server.on('request', (request, response) => {
        // Express finds the other spellings of the path.
        if (request.url === '/graphql') graphql(request, response);
        else app(request, response);
      });
      server.on('upgrade', (request, socket, head) =>
        live.upgrade(request, socket, head, addressOf(request)),
      );
    },
    async close() {
      await live.close();
      await apollo.stop();
      await Promise.all([upstream.close(), queue.close()]);
      proxy.close();
    },
  };
}
