import { createHash, timingSafeEqual } from 'node:crypto';
import { Router } from 'express';
import type { Metrics } from '../metrics';
import { notFound, sendFailure } from './failures';

interface Sources {
  isReady: () => Promise<boolean>;
  metrics: Metrics;
  metricsToken?: string;
}

/** What a load balancer and Prometheus ask. */
export function operationsRouter({ isReady, metrics, metricsToken }: Sources): Router {
  const router = Router();

  router.get('/healthz', (_request, response) => {
    response.set('cache-control', 'no-store').json({ status: 'ok' });
  });

  router.get('/readyz', async (_request, response) => {
    const ready = await isReady();
    response.status(ready ? 200 : 503).set('cache-control', 'no-store');
    response.json({ status: ready ? 'ok' : 'unavailable' });
  });

  router.get('/metrics', async (request, response) => {
    if (!metricsToken) return notFound(request, response);
    if (!timingSafeEqual(digest(request.headers.authorization ?? ''), digest(`Bearer ${metricsToken}`))) {
      const message = 'Send the metrics token as a bearer token.';
      return sendFailure(request, response, { status: 401, code: 'UNAUTHENTICATED', message });
    }
    response.set({ 'content-type': metrics.registry.contentType, 'cache-control': 'no-store' });
    response.send(await metrics.registry.metrics());
  });

  return router;
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
