import type { ErrorRequestHandler } from 'express';
import type { Logger } from 'pino';
import { isUnavailable } from '../db/errors';
import { Refusal, badInput } from '../refusals';

/** Answers every failure as `{message, code, fields?}`. Nothing of an unexpected error leaves the log. */
export function answerErrors(logger: Logger): ErrorRequestHandler {
  // Express knows an error handler by its four parameters.
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  return (error: unknown, request, response, _next) => {
    const refusal = asRefusal(error);
    if (refusal.status >= 500 && !response.destroyed) {
      logger.error({ requestId: request.get('x-request-id'), error: describe(error) }, 'A request failed');
    }
    if (response.headersSent) {
      response.destroy();
      return;
    }
    const { fields, retryAfterSeconds } = refusal.details;
    if (retryAfterSeconds !== undefined) response.set('Retry-After', String(retryAfterSeconds));
    response
      .status(refusal.status)
      .type('json')
      .json({ message: refusal.message, code: refusal.code, fields });
  };
}

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof URIError) return badInput('The address is not well-formed.');
  if (isUnavailable(error)) {
    return new Refusal('UPSTREAM_UNAVAILABLE', 'The database is not available just now. Try again shortly.');
  }
  return new Refusal('INTERNAL_SERVER_ERROR', 'Internal server error');
}

/** Only the stack: a database error's other properties quote the row, and so people's text. */
function describe(error: unknown): string {
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}
