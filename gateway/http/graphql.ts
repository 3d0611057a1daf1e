import type { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import { json, type NextFunction, type Request, type RequestHandler, type Response } from 'express';
import type { HttpContext } from '../context';
import { hasCode } from '../errors';
import { parseWithinLimits } from '../graphql/documents';
import { LIMITS } from '../limits';
import { RestClient } from '../rest/client';
import { Loaders } from '../rest/loaders';
import type { Upstream } from '../rest/upstream';

/** The middleware that serves /graphql, in order. */
export function graphqlHandlers(apollo: ApolloServer<HttpContext>, upstream: Upstream): RequestHandler[] {
  function contextOf(response: Response): HttpContext {
    const { caller } = response.locals;
    const rest = new RestClient(upstream, caller);
    return { requestId: caller['x-request-id'], rest, load: new Loaders(rest), startedAt: performance.now() };
  }

  return [
    forbidCaching,
    redirectBrowsers,
    json({ limit: LIMITS.bodyBytes }),
    refuseComplexDocuments,
    expressMiddleware(apollo, { context: ({ res }) => Promise.resolve(contextOf(res)) }),
  ];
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
