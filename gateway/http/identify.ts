import type { NextFunction, Request, RequestHandler, Response } from 'express';
import type { Logger } from 'pino';
import { callerOf, type Caller } from '../rest/caller';

declare module 'express-serve-static-core' {
  interface Locals {
    caller: Caller;
  }
}

export function identify(request: Request, response: Response, next: NextFunction): void {
  const caller = callerOf(request.headers, request.ip);
  response.locals.caller = caller;
  response.setHeader('x-request-id', caller['x-request-id']);
  next();
}

/** Behind a proxy that is not trusted, the whole school shares one address, and its limit on failed sign-ins. */
export function warnOfUntrustedProxy(logger: Logger): RequestHandler {
  let hasWarned = false;
  return (request, _response, next) => {
    // `ips` holds the forwarded addresses that are believed.
    if (!hasWarned && request.headers['x-forwarded-for'] && request.ips.length === 0) {
      hasWarned = true;
      logger.warn(
        { peer: request.socket.remoteAddress },
        'Ignoring X-Forwarded-For from this peer. If it is your proxy, add its address to TRUST_PROXY, or everyone shares one limit on failed sign-ins',
      );
    }
    next();
  };
}
