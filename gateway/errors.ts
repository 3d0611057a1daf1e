import { GraphQLError, type GraphQLFormattedError } from 'graphql';

export type ErrorCode =
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'NOT_FOUND'
  | 'BAD_USER_INPUT'
  | 'CONFLICT'
  | 'RATE_LIMITED'
  | 'QUERY_TOO_COMPLEX'
  | 'UPSTREAM_UNAVAILABLE'
  | 'INTERNAL_SERVER_ERROR';

export const INTERNAL_MESSAGE = 'Internal server error';
export const UNAVAILABLE_MESSAGE = 'Classwire cannot reach its data just now. Try again in a moment.';

/** An error whose message is fit to show a person. Any other error reaches the client masked. */
export function clientError(code: ErrorCode, message: string, extensions: object = {}): GraphQLError {
  return new GraphQLError(message, { extensions: { code, ...extensions } });
}

/** The cause goes to the log only. */
export function upstreamUnavailable(cause: unknown): GraphQLError {
  const error = clientError('UPSTREAM_UNAVAILABLE', UNAVAILABLE_MESSAGE);
  error.cause = cause;
  return error;
}

export function hasCode(error: unknown, ...codes: ErrorCode[]): error is GraphQLError {
  return error instanceof GraphQLError && codes.some((code) => code === error.extensions.code);
}

export function withCode(error: GraphQLError, code: string): GraphQLError {
  const { message, nodes, source, positions, path } = error;
  return new GraphQLError(message, { nodes, source, positions, path, extensions: { code } });
}

/** The last step before any error leaves the gateway, over HTTP or a socket. */
export function maskError(error: GraphQLFormattedError): GraphQLFormattedError {
  const { message, extensions } = error;
  const code = extensions?.code ?? 'INTERNAL_SERVER_ERROR';
  // graphql-js gives no code to a null that a variable carries into a required argument.
  if (code === 'BAD_USER_INPUT' || /^Argument "\w+" of non-null type/.test(message)) {
    return {
      ...error,
      extensions: { fields: fieldsNamedIn(message), ...extensions, code: 'BAD_USER_INPUT' },
    };
  }
  if (code === 'INTERNAL_SERVER_ERROR') return { ...error, message: INTERNAL_MESSAGE, extensions: { code } };
  return error;
}

/** Lets a form mark the field where graphql-js refused a variable, as it does where the api refused it. */
function fieldsNamedIn(message: string): Record<string, string> {
  const variable = /^Variable "\$(\w+)"/.exec(message)?.[1];
  if (!variable) return {};
  const path = / at "\w+\.([\w.[\]]+)"; /.exec(message)?.[1]?.replace(/\[(\d+)\]/g, '.$1');
  return { [path ?? variable]: message.split('; ').at(-1) ?? message };
}
