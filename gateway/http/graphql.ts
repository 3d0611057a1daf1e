import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { HeaderMap, type ApolloServer } from '@apollo/server';
import type { Logger } from 'pino';
import type { HttpContext } from '../context';
import { hasCode } from '../errors';
import { parseWithinLimits } from '../graphql/documents';
import { Precedents, type Reply } from '../graphql/precedents';
import type { Reporter } from '../graphql/reporting';
import { callerOf } from '../rest/caller';
import { RestClient } from '../rest/client';
import { Loaders } from '../rest/loaders';
import type { Upstream } from '../rest/upstream';
import { readJsonBody } from './body';
import { asGraphqlFailure, noteFailure } from './failures';

interface Parts {
  apollo: ApolloServer<HttpContext>;
  upstream: Upstream;
  logger: Logger;
  reporter: Reporter;
  /** Names and values in turn. */
  securityHeaders: string[];
  addressOf: (request: IncomingMessage) => string | undefined;
}

/** Serves /graphql. It needs nothing of Express, whose routing would cost more than a small operation does. */
export function graphqlListener(parts: Parts): RequestListener {
  const { apollo, upstream, logger, reporter, securityHeaders, addressOf } = parts;
  const precedents = new Precedents(reporter);

  async function answer(request: IncomingMessage, body: unknown, context: HttpContext): Promise<Reply> {
    const repeated = await precedents.follow(request, body, context);
    if (repeated) return repeated;
    const reply = await askApollo(apollo, request, body, context);
    precedents.note(request, body, reply);
    return reply;
  }

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const caller = callerOf(request.headers, addressOf(request));
    const requestId = caller['x-request-id'];
    let reply: Reply;
    try {
      const body = await readJsonBody(request, response);
      const rest = new RestClient(upstream, caller);
      const context = { requestId, rest, load: new Loaders(rest), startedAt: performance.now() };
      reply = isVisit(request) ? TO_EXPLORER : await answer(request, body, context);
    } catch (error) {
      const failure = noteFailure(logger, requestId, error);
      const text = JSON.stringify(asGraphqlFailure(failure, requestId));
      reply = { status: failure.status, headers: JSON_CONTENT, text };
    }

    const own = ['x-request-id', requestId, 'cache-control', 'no-store'];
    const length = ['content-length', String(Buffer.byteLength(reply.text))];
    response.writeHead(reply.status, own.concat(securityHeaders, reply.headers, length)).end(reply.text);
  }

  return (request, response) => void serve(request, response).catch(() => response.destroy());
}

const JSON_CONTENT = ['content-type', 'application/json; charset=utf-8'];
const TO_EXPLORER: Reply = { status: 302, headers: ['location', '/explorer'], text: '' };

function isVisit({ method, url, headers }: IncomingMessage): boolean {
  return method === 'GET' && url === '/graphql' && headers.accept?.includes('text/html') === true;
}

async function askApollo(
  apollo: ApolloServer<HttpContext>,
  { method = '', url = '', headers }: IncomingMessage,
  body: unknown,
  context: HttpContext,
): Promise<Reply> {
  const { search, searchParams } = new URL(url, 'http://gateway');
  refuseIfTooComplex(method === 'GET' ? searchParams.get('query') : (body as { query?: unknown }).query);

  const response = await apollo.executeHTTPGraphQLRequest({
    httpGraphQLRequest: {
      method,
      search,
      body,
      headers: new HeaderMap(Object.entries(headers).map(([name, value]) => [name, String(value)])),
    },
    context: () => Promise.resolve(context),
  });
  if (response.body.kind !== 'complete') throw new Error('The schema has no deferred fields.');
  return {
    status: response.status ?? 200,
    headers: [...response.headers].flat(),
    text: response.body.string,
  };
}

/** Apollo Server has no hook that can refuse a document before it is validated. */
function refuseIfTooComplex(query: unknown): void {
  try {
    if (typeof query === 'string') parseWithinLimits(query);
  } catch (error) {
    if (hasCode(error, 'QUERY_TOO_COMPLEX')) throw error;
  }
}
