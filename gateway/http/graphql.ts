import type { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import { json, type NextFunction, type Request, type RequestHandler, type Response } from 'express';
import type { Context } from '../context';
import { hasCode } from '../errors';
import { parseWithinLimits } from '../graphql/documents';
import { LIMITS } from '../limits';
import { RestClient } from '../rest/client';
import { Loaders } from '../rest/loaders';
import type { Upstream } from '../rest/upstream';

export function graphqlHandlers(apollo: ApolloServer<Context>, upstream: Upstream): RequestHandler[] {
  return [
    leadBrowsersToExplorer,
    json({ limit: LIMITS.bodyBytes }),
    admit,
    expressMiddleware(apollo, {
      context({ res }) {
        const { caller } = res.locals;
        const rest = new RestClient(upstream, caller);
        return Promise.resolve({ requestId: caller['x-request-id'], rest, load: new Loaders(rest) });
      },
    }),
  ];
}

function leadBrowsersToExplorer(request: Request, response: Response, next: NextFunction): void {
  const isVisit =
    request.method === 'GET' && request.url === '/graphql' && request.get('accept')?.includes('text/html');
  if (isVisit) response.redirect('/explorer');
  else next();
}

/** Apollo Server has no hook that can refuse a document before it is validated. */
function admit(request: Request, response: Response, next: NextFunction): void {
  response.setHeader('cache-control', 'no-store');
  // Express leaves the body unset where it is not JSON, and Apollo Server would blame the server for that.
  request.body ??= {};
  const { query } = (request.method === 'GET' ? request.query : request.body) as { query?: unknown };
  try {
    if (typeof query === 'string') parseWithinLimits(query);
  } catch (error) {
    if (hasCode(error, 'QUERY_TOO_COMPLEX')) throw error;
  }
  next();
}
