import type { NextFunction, Request, Response } from 'express';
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
