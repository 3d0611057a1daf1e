import type { ApolloServerPlugin, GraphQLRequestContextWillSendResponse } from '@apollo/server';
import { Kind, type GraphQLError, type GraphQLFormattedError, type OperationDefinitionNode } from 'graphql';
import type { Logger } from 'pino';
import type { HttpContext } from '../context';
import type { Metrics } from '../metrics';

/** One failed batch can fail a field in each of thousands of rows. */
const MOST_ERRORS_SENT = 100;

type Finished = GraphQLRequestContextWillSendResponse<HttpContext>;

/**
 * Counts and logs each operation, and marks its errors with the request's id. Variables, and messages that
 * quote them, may hold people's words, so neither is logged.
 */
export function reportingPlugin(logger: Logger, metrics: Metrics): ApolloServerPlugin<HttpContext> {
  function report(request: Finished): void {
    const { requestId, rest, startedAt } = request.contextValue;
    const ms = performance.now() - startedAt;
    const operation = labelOf(request.operation);
    metrics.operationSeconds.observe({ operation }, ms / 1000);
    metrics.restCalls.observe({ operation }, rest.calls);

    const entry = { requestId, operation, ms: Math.round(ms), restCalls: rest.calls };
    const errors = markErrors(request);
    if (errors.length === 0) return logger.debug(entry, 'GraphQL operation');

    const codes = [...new Set(errors.map((error) => String(error.extensions?.code)))];
    for (const code of codes) metrics.errors.inc({ code });
    const fault = request.errors?.find((_error, index) => isFault(errors[index]));
    if (fault) logger.error({ ...entry, codes, err: causeOf(fault) }, 'GraphQL operation failed');
    else logger.info({ ...entry, codes }, 'GraphQL operation refused');
  }

  const listener = { willSendResponse: (request: Finished) => Promise.resolve(report(request)) };
  return { requestDidStart: () => Promise.resolve(listener) };
}

function markErrors({ response, contextValue: { requestId } }: Finished): readonly GraphQLFormattedError[] {
  if (response.body.kind !== 'single' || !response.body.singleResult.errors) return [];
  const errors = response.body.singleResult.errors.slice(0, MOST_ERRORS_SENT);
  response.body.singleResult.errors = errors.map((error) => ({
    ...error,
    extensions: { ...error.extensions, requestId },
  }));

  const retryAfter = errors.find((error) => error.extensions?.retryAfter)?.extensions?.retryAfter;
  if (typeof retryAfter === 'number') {
    response.http.status = 429;
    response.http.headers.set('retry-after', String(retryAfter));
  }
  return errors;
}

/** The first root field: clients choose operation names, and would make the metrics grow without end. */
function labelOf(operation: OperationDefinitionNode | undefined): string {
  return operation?.selectionSet.selections.find((node) => node.kind === Kind.FIELD)?.name.value ?? 'unknown';
}

function isFault(error: GraphQLFormattedError | undefined): boolean {
  const code = error?.extensions?.code;
  return code === 'INTERNAL_SERVER_ERROR' || code === 'UPSTREAM_UNAVAILABLE';
}

function causeOf(error: GraphQLError): unknown {
  const original = error.originalError ?? error;
  return original.cause ?? original;
}
