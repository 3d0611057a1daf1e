import { Agent as HttpAgent } from 'node:http';
import { Agent as HttpsAgent } from 'node:https';
import type { Request, RequestHandler, Response } from 'express';
import { createProxyMiddleware } from 'http-proxy-middleware';
import { UNAVAILABLE_MESSAGE } from '../errors';
import type { GatewaySettings } from '../settings';
import { notFound, sendFailure } from './failures';

/** Below the five seconds after which Node's servers drop an idle connection. */
const IDLE_MS = 4000;
const SILENCE_MS = 60_000;

export interface ApiProxy {
  handler: RequestHandler;
  close(): void;
}

/** Passes /api on as it is. It must come before any body parser. */
export function createApiProxy({ upstream, internalSecret, logger }: GatewaySettings): ApiProxy {
  const target = new URL(upstream).origin;
  const agent = new (target.startsWith('https:') ? HttpsAgent : HttpAgent)({
    keepAlive: true,
    timeout: IDLE_MS,
  });
  const proxy = createProxyMiddleware<Request, Response>({
    target,
    agent,
    changeOrigin: true,
    proxyTimeout: SILENCE_MS,
    on: {
      proxyRes(answer, _request, response) {
        // These two are for the gateway: the api's port keeps idle connections longer than the public one.
        delete answer.headers['keep-alive'];
        delete answer.headers['x-classwire-person'];
        // A download that the api broke off must not look complete, or hang.
        answer.on('error', () => response.destroy());
      },
      error(error, request, response) {
        if (!('locals' in response) || response.headersSent || response.destroyed) {
          return void response.destroy();
        }
        logger.error(
          { requestId: response.locals.caller['x-request-id'], err: error },
          'The api did not answer',
        );
        sendFailure(request, response, {
          status: 503,
          code: 'UPSTREAM_UNAVAILABLE',
          message: UNAVAILABLE_MESSAGE,
        });
      },
    },
  });

  const handler: RequestHandler = (request, response, next) => {
    if (!request.url.startsWith('/api/')) return next();
    // The secret opens /internal, so no spelling of a path may lead out of /api.
    if (!new URL(request.url, target).pathname.startsWith('/api/')) return notFound(request, response);
    for (const name of Object.keys(request.headers)) {
      if (name.startsWith('x-classwire-') || name === 'upgrade') delete request.headers[name];
    }
    Object.assign(request.headers, response.locals.caller, { 'x-classwire-secret': internalSecret });
    return proxy(request, response, next);
  };

  return { handler, close: () => agent.destroy() };
}
