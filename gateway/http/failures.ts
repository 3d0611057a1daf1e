import type { ErrorRequestHandler, Request, Response } from 'express';
import type { Logger } from 'pino';
import { hasCode, INTERNAL_MESSAGE, type ErrorCode } from '../errors';

interface Failure {
  status: number;
  code: ErrorCode | 'BAD_REQUEST';
  message: string;
}

/** Answers in GraphQL's error format under /graphql, and in REST's elsewhere. */
export function sendFailure(request: Request, response: Response, failure: Failure): void {
  const { status, code, message } = failure;
  const requestId = response.locals.caller['x-request-id'];
  const isGraphql = request.originalUrl.toLowerCase().startsWith('/graphql');
  const body = isGraphql ? { errors: [{ message, extensions: { code, requestId } }] } : { message, code };
  response.status(status).json(body);
}

export function notFound(request: Request, response: Response): void {
  sendFailure(request, response, {
    status: 404,
    code: 'NOT_FOUND',
    message: 'There is nothing at this address.',
  });
}

export function failureHandler(logger: Logger): ErrorRequestHandler {
  return (error: unknown, request, response, next) => {
    if (response.headersSent) return next(error);
    const failure = describe(error);
    const entry = { requestId: response.locals.caller['x-request-id'], code: failure.code };
    if (failure.status >= 500) logger.error({ ...entry, err: error }, 'Request failed');
    else logger.info(entry, 'Request refused');
    sendFailure(request, response, failure);
  };
}

/** What the client may be told of an error. */
function describe(error: unknown): Failure {
  if (hasCode(error, 'QUERY_TOO_COMPLEX')) {
    return { status: 400, code: 'QUERY_TOO_COMPLEX', message: error.message };
  }
  if (hasCode(error, 'UPSTREAM_UNAVAILABLE')) {
    return { status: 503, code: 'UPSTREAM_UNAVAILABLE', message: error.message };
  }
  // Express and its body parser put a status on the errors that are the client's.
  const status = error instanceof Error && 'status' in error ? Number(error.status) : 500;
  if (status === 413) return { status, code: 'BAD_USER_INPUT', message: 'A request may be at most 1 MB.' };
  if (status < 500) return { status, code: 'BAD_REQUEST', message: 'The request is malformed.' };
  return { status: 500, code: 'INTERNAL_SERVER_ERROR', message: INTERNAL_MESSAGE };
}
