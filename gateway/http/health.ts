import { Router } from 'express';

/** What a load balancer asks: whether the process lives, and whether it can serve. */
export function healthRouter(isReady: () => Promise<boolean>): Router {
  return Router()
    .get('/healthz', (_request, response) => {
      response.set('cache-control', 'no-store').json({ status: 'ok' });
    })
    .get('/readyz', async (_request, response) => {
      const ready = await isReady();
      response.status(ready ? 200 : 503).set('cache-control', 'no-store');
      response.json({ status: ready ? 'ok' : 'unavailable' });
    });
}
