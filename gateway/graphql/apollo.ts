import { ApolloServer, type ApolloServerOptions, type ApolloServerPlugin } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { GraphQLError, OperationTypeNode } from 'graphql';
import type { Logger } from 'pino';
import type { HttpContext } from '../context';
import { clientError, maskError } from '../errors';
import type { Metrics } from '../metrics';
import { schema } from '../schema';
import { assertAffordable, estimate } from './cost';
import { executeOperation } from './execute';
import { reportingPlugin } from './reporting';

/** Sets every option whose default depends on NODE_ENV, or that would reach outside the process. */
export async function startApollo(logger: Logger, metrics: Metrics): Promise<ApolloServer<HttpContext>> {
  const apollo = new ApolloServer<HttpContext>({
    gateway: ownExecutor,
    logger,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    formatError: maskError,
    plugins: [
      admissionPlugin,
      reportingPlugin(logger, metrics),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}

/** The `gateway` option is the only way to give Apollo Server another executor. */
const ownExecutor: NonNullable<ApolloServerOptions<HttpContext>['gateway']> = {
  onSchemaLoadOrUpdate(announce) {
    announce({ apiSchema: schema, coreSupergraphSdl: '' });
    return () => undefined;
  },
  load: () =>
    Promise.resolve({
      executor: ({ document, operation, request, context }) => {
        const { budget } = context as HttpContext;
        return budget.run(operation, () =>
          executeOperation({
            document,
            operationName: request.operationName,
            variableValues: request.variables,
            contextValue: context,
            onRerun: () => budget.discardAnswer(),
          }),
        );
      },
    }),
  stop: () => Promise.resolve(),
};

/** Refuses, before it runs, a subscription, a query that costs too much, and introspection without a login. */
const admissionPlugin: ApolloServerPlugin<HttpContext> = {
  requestDidStart: () =>
    Promise.resolve({
      async didResolveOperation({ document, operation, request, response, contextValue }) {
        if (!operation) return;
        try {
          if (operation.operation === OperationTypeNode.SUBSCRIPTION) {
            throw clientError(
              'BAD_USER_INPUT',
              'Subscriptions need a WebSocket, with the graphql-ws protocol.',
            );
          }
          const estimated = estimate(document, operation, request.variables);
          assertAffordable(estimated);
          if (!estimated.introspects) return;
          await contextValue.rest.get('/api/authentication/access');
          contextValue.budget.admitIntrospection(schema, document, operation, request.variables);
        } catch (error) {
          // Apollo Server would answer 500.
          if (error instanceof GraphQLError) {
            response.http.status = STATUSES[String(error.extensions.code)] ?? 400;
          }
          throw error;
        }
      },
    }),
};

const STATUSES: Record<string, number> = {
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  INTERNAL_SERVER_ERROR: 500,
  UPSTREAM_UNAVAILABLE: 503,
};
