import { STATUS_CODES } from 'node:http';
import { z } from 'zod';
import { clientError, hasCode, upstreamUnavailable, type ErrorCode } from '../errors';

const CODES: Record<number, ErrorCode> = {
  400: 'BAD_USER_INPUT',
  401: 'UNAUTHENTICATED',
  403: 'FORBIDDEN',
  404: 'NOT_FOUND',
  409: 'CONFLICT',
  413: 'BAD_USER_INPUT',
  429: 'RATE_LIMITED',
  500: 'INTERNAL_SERVER_ERROR',
  503: 'UPSTREAM_UNAVAILABLE',
};

const TOO_LONG = 'An argument is too long.';

const refusalShape = z.object({
  message: z.string(),
  code: z.string(),
  fields: z.record(z.string(), z.string()).optional(),
});

/** Translates a REST failure. What is not in the api's own error format is not repeated to the client. */
export function errorFromRest(status: number, body: unknown, retryAfter: unknown): Error {
  if (status === 431) return clientError('BAD_USER_INPUT', TOO_LONG);
  const code = CODES[status];
  const refusal = refusalShape.safeParse(body).data;
  if (!code || !refusal) {
    return upstreamUnavailable(new Error(`The api answered ${status} ${STATUS_CODES[status]}.`));
  }
  return clientError(code, refusal.message, {
    ...(refusal.fields && { fields: refusal.fields }),
    ...(code === 'RATE_LIMITED' && { retryAfter: Number(retryAfter) || 1 }),
  });
}

/** Whether the call may not have been counted and allowed: it was over the rate, or never reached the api's guard. */
export function missedRateCheck(error: unknown): boolean {
  if (hasCode(error, 'BAD_USER_INPUT')) return error.message === TOO_LONG;
  return hasCode(error, 'RATE_LIMITED', 'UPSTREAM_UNAVAILABLE');
}
