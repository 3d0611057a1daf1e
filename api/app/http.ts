import express, { type Express, type RequestHandler } from 'express';
import type { Logger } from 'pino';
import type { Services } from '../platform/actions/transaction';
import { answerErrors } from '../platform/http/errors';
import { answerReady } from '../platform/http/ready';
import { notFound } from '../platform/refusals';
import { internalRouter } from './internal-routes';
import { buildOpenApiDocument } from './openapi';
import { routers } from './routers';

export function createApp(services: Services, stopping: AbortSignal): Express {
  const app = express();
  app.disable('x-powered-by');
  app.disable('etag');

  app.use(logRequests(services.logger));
  app.use((_request, response, next) => {
    response.set('Cache-Control', 'no-store');
    next();
  });

  let openApiDocument: object | undefined;
  app.get('/api/openapi.json', (_request, response) =>
    response.json((openApiDocument ??= buildOpenApiDocument())),
  );
  app.get('/healthz', (_request, response) => response.json({ alive: true }));
  app.get('/readyz', answerReady(services.database));

  app.use('/internal', internalRouter(services, stopping));
  app.use(routers(services));
  app.use(() => {
    throw notFound('address');
  });
  app.use(answerErrors(services.logger));
  return app;
}

/** Logs the route's pattern, not the URL, which may hold a search or a secret. */
function logRequests(logger: Logger): RequestHandler {
  return (request, response, next) => {
    const startedAt = performance.now();
    response.once('finish', () => {
      const entry = {
        requestId: request.get('x-request-id'),
        method: request.method,
        route: response.locals.route as string | undefined,
        status: response.statusCode,
        ms: Math.round(performance.now() - startedAt),
      };
      const routine = entry.status < 400 || entry.status === 401;
      logger[routine ? 'debug' : 'info'](entry, 'REST request');
    });
    next();
  };
}
