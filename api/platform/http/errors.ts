import type { ErrorRequestHandler } from 'express';
import type { Logger } from 'pino';
import type { Language } from '../../../languages/list';
import { msg, requestedLanguage, translate, type Text } from '../../../languages/server';
import { errorCode, isUnavailable } from '../db/errors';
import { Refusal, badInput, conflict } from '../refusals';

const CHANGED_MEANWHILE = msg(
  'Someone else changed this at the same moment, so nothing was saved. Reload, and try again.',
);

/**
 * By SQLSTATE. An action checks its input first and explains the violations that it expects, so these are
 * left only where another request got in between the check and the write.
 */
const REFUSED_BY_DATABASE: Record<string, (() => Refusal) | undefined> = {
  '23502': () => badInput(msg('Something that this needs is missing, so nothing was saved.')),
  '23503': () =>
    conflict(msg('A record that this refers to has just been deleted, or is in use. Reload, and try again.')),
  '23505': () => conflict(CHANGED_MEANWHILE),
  '23514': () => badInput(msg('These values do not go together, so nothing was saved.')),
  '23P01': () => conflict(CHANGED_MEANWHILE),
  '40P01': () => conflict(CHANGED_MEANWHILE),
};

/** Answers every failure as `{message, code, fields?}`. Nothing of an unexpected error leaves the log. */
export function answerErrors(logger: Logger): ErrorRequestHandler {
  // Express knows an error handler by its four parameters.
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  return (error: unknown, request, response, _next) => {
    const refusal = asRefusal(error);
    const log = (level: 'warn' | 'error', message: string): void =>
      logger[level]({ requestId: request.get('x-request-id'), error: describe(error) }, message);
    if (refusal.status >= 500 && !response.destroyed) log('error', 'A request failed');
    if (refusalByDatabase(error)) log('warn', 'The database refused a write');
    if (response.headersSent) {
      response.destroy();
      return;
    }
    const language = requestedLanguage(request);
    const { fields, retryAfterSeconds } = refusal.details;
    if (retryAfterSeconds !== undefined) response.set('Retry-After', String(retryAfterSeconds));
    response
      .status(refusal.status)
      .type('json')
      .json({
        message: translate(refusal.text, language),
        code: refusal.code,
        fields: fields && translateEach(fields, language),
      });
  };
}

function translateEach(texts: Record<string, Text>, language: Language): Record<string, string> {
  return Object.fromEntries(Object.entries(texts).map(([field, text]) => [field, translate(text, language)]));
}

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof URIError) return badInput(msg('The address is not well-formed.'));
  if (isUnavailable(error)) {
    return new Refusal(
      'UPSTREAM_UNAVAILABLE',
      msg('The database is not available just now. Try again shortly.'),
    );
  }
  return refusalByDatabase(error) ?? new Refusal('INTERNAL_SERVER_ERROR', msg('Internal server error'));
}

function refusalByDatabase(error: unknown): Refusal | undefined {
  return REFUSED_BY_DATABASE[errorCode(error) ?? '']?.();
}

/** Only the stack: a database error's other properties quote the row, and so people's text. */
function describe(error: unknown): string {
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}
