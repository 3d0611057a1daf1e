import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import express, { type Request, type Response } from 'express';
import { startApollo } from './graphql/apollo';
import { builtApp } from './http/built-app';
import { failureHandler, notFound } from './http/failures';
import { graphqlHandlers } from './http/graphql';
import { healthRouter } from './http/health';
import { identify, warnOfUntrustedProxy } from './http/identify';
import { prometheusHandler } from './http/prometheus';
import { createApiProxy } from './http/proxy';
import { explorerPolicy, securityHeaders } from './http/security';
import { LiveUpdates } from './live/live-updates';
import { Metrics } from './metrics';
import { Bundler, withSendsBundled } from './rest/bundler';
import { Upstream } from './rest/upstream';
import { DEFAULT_TIMINGS, type GatewaySettings } from './settings';

/** After a restart every client reconnects at once. Queued here, they leave the database free for requests. */
const SOCKET_BUNDLES_AT_ONCE = 16;
const SOCKET_PATIENCE_MS = 250;

/** The subclasses from which one server, and no other, makes its requests and responses. */
export interface ServerClasses {
  IncomingMessage: typeof IncomingMessage;
  ServerResponse: typeof ServerResponse;
}

export interface Gateway {
  attach(server: Server, classes?: ServerClasses): void;
  /** Closes the sockets, so that their clients resume elsewhere. Requests should have drained first. */
  close(): Promise<void>;
}

export async function createGateway(settings: GatewaySettings): Promise<Gateway> {
  const { logger, metricsToken, webRoot, explorerRoot, clock = () => new Date() } = settings;
  const timings = { ...DEFAULT_TIMINGS, ...settings.timings };
  const metrics = new Metrics();
  const upstream = new Upstream(settings.upstream, settings.internalSecret, timings.restTimeoutMs);
  const socketUpstream = new Upstream(
    settings.upstream,
    settings.internalSecret,
    timings.restTimeoutMs,
    SOCKET_BUNDLES_AT_ONCE,
  );
  const queue = new Bundler(socketUpstream, SOCKET_PATIENCE_MS);
  const proxy = createApiProxy(settings);
  const apollo = await startApollo(logger, metrics);
  const live = new LiveUpdates({ upstream, queue, logger, metrics, timings, clock });
  await live.started;
  const isReady = async (): Promise<boolean> => live.connected && (await upstream.isReady());

  const app = express().set('trust proxy', settings.trustProxy).set('etag', false).disable('x-powered-by');
  app.use(identify, warnOfUntrustedProxy(logger), securityHeaders(settings.publicUrl));
  app.all('/graphql', graphqlHandlers(apollo, withSendsBundled(upstream)));
  // The api writes it, as it holds the school's name and icons.
  app.get('/manifest.webmanifest', (request, _response, next) => {
    request.url = '/api/brand/manifest.webmanifest';
    next();
  });
  app.use(proxy.handler, healthRouter(isReady));
  app.get('/metrics', prometheusHandler(metrics, metricsToken));
  if (explorerRoot) app.use('/explorer', explorerPolicy, builtApp(explorerRoot));
  if (webRoot) app.use(builtApp(webRoot));
  app.use(notFound, failureHandler(logger));

  /** A WebSocket upgrade bypasses Express, but needs its `ip`, which knows which proxies to trust. */
  function addressOf(request: IncomingMessage): string | undefined {
    return (Object.setPrototypeOf(request, app.request) as Request).ip;
  }

  return {
    attach(server, classes) {
      // Otherwise Express changes the prototype of each request and response, which about doubles a small request's cost.
      if (classes) {
        app.request = Object.setPrototypeOf(classes.IncomingMessage.prototype, app.request) as Request;
        app.response = Object.setPrototypeOf(classes.ServerResponse.prototype, app.response) as Response;
      }
      server.on('request', app);
      server.on('upgrade', (request, socket, head) =>
        live.upgrade(request, socket, head, addressOf(request)),
      );
    },
    async close() {
      await live.close();
      await apollo.stop();
      await Promise.all([upstream.close(), socketUpstream.close()]);
      proxy.close();
    },
  };
}
