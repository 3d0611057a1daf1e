import { createHash, timingSafeEqual } from 'node:crypto';
import type { RequestHandler } from 'express';
import type { Metrics } from '../metrics';
import { notFound, sendFailure } from './failures';

/** Serves the metrics to whoever has the token. Without a token there is no such page. */
export function prometheusHandler({ registry }: Metrics, token: string | undefined): RequestHandler {
  return async (request, response) => {
    if (!token) return notFound(request, response);
    if (!timingSafeEqual(digest(request.headers.authorization ?? ''), digest(`Bearer ${token}`))) {
      const message = 'Send the metrics token as a bearer token.';
      return sendFailure(request, response, { status: 401, code: 'UNAUTHENTICATED', message });
    }
    response.set({ 'content-type': registry.contentType, 'cache-control': 'no-store' });
    response.send(await registry.metrics());
  };
}

/** `timingSafeEqual` needs two values of one length. */
function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
