import type { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import { json, type NextFunction, type Request, type RequestHandler, type Response } from 'express';
import type { HttpContext } from '../context';
import { hasCode } from '../errors';
import { Budget } from '../graphql/budget';
import { parseWithinLimits } from '../graphql/documents';
import { MemoryInUse } from '../graphql/memory-in-use';
import { LIMITS } from '../limits';
import { RestClient } from '../rest/client';
import { Loaders } from '../rest/loaders';
import type { Transport } from '../rest/upstream';

declare module 'express-serve-static-core' {
  interface Locals {
    context: HttpContext;
  }
}

/** The middleware that serves /graphql, in order. */
export function graphqlHandlers(apollo: ApolloServer<HttpContext>, upstream: Transport): RequestHandler[] {
  const memory = new MemoryInUse();
  const answer = expressMiddleware(apollo, { context: ({ res }) => Promise.resolve(res.locals.context) });

  const answerWithinBudget: RequestHandler = async (request, response, next) => {
    const { caller } = response.locals;
    const budget = new Budget(memory);
    const rest = new RestClient(upstream, caller, budget);
    const requestId = caller['x-request-id'];
    response.locals.context = {
      requestId,
      rest,
      load: new Loaders(rest),
      budget,
      startedAt: performance.now(),
    };
    try {
      await answer(request, response, next);
    } finally {
      // An answer stays in memory until a slow client has read it.
      if (response.destroyed) budget.release();
      else response.once('close', () => budget.release());
    }
  };

  const readBody = json({ limit: LIMITS.bodyBytes });
  return [forbidCaching, redirectBrowsers, readBody, refuseComplexDocuments, answerWithinBudget];
}

function forbidCaching(_request: Request, response: Response, next: NextFunction): void {
  response.setHeader('cache-control', 'no-store');
  next();
}

function redirectBrowsers({ method, url, headers }: Request, response: Response, next: NextFunction): void {
  const isVisit = method === 'GET' && url === '/graphql' && headers.accept?.includes('text/html');
  if (isVisit) response.redirect('/explorer');
  else next();
}

/** Apollo Server has no hook that can refuse a document before it is validated. It reports syntax errors itself. */
function refuseComplexDocuments(request: Request, _response: Response, next: NextFunction): void {
  const query = documentIn(request);
  try {
    if (typeof query === 'string') parseWithinLimits(query);
  } catch (error) {
    if (hasCode(error, 'QUERY_TOO_COMPLEX')) throw error;
  }
  next();
}

/** Reads the URL as Apollo Server does. `request.query` stops at 1,000 keys, so a document could hide behind them. */
function documentIn(request: Request): unknown {
  if (request.method === 'GET') return new URL(request.url, 'http://gateway').searchParams.get('query');
  return (request.body as { query?: unknown } | undefined)?.query;
}
