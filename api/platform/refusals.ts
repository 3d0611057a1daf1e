import { msg, translate, type Text } from '../../languages/server';

export const STATUS_BY_CODE = {
  BAD_USER_INPUT: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  RATE_LIMITED: 429,
  INTERNAL_SERVER_ERROR: 500,
  UPSTREAM_UNAVAILABLE: 503,
} as const;

type Code = keyof typeof STATUS_BY_CODE;

interface Details {
  /** A message for each wrong field, by its path in the input, such as `slots.0.time`. */
  fields?: Record<string, Text>;
  status?: number;
  retryAfterSeconds?: number;
}

/** A request that is turned down. Its message is shown to a person, so it says what to do next where it can. */
export class Refusal extends Error {
  readonly status: number;

  constructor(
    readonly code: Code,
    readonly text: Text,
    readonly details: Details = {},
  ) {
    super(translate(text, 'en'));
    this.status = details.status ?? STATUS_BY_CODE[code];
  }
}

export function badInput(message: Text): Refusal {
  return new Refusal('BAD_USER_INPUT', message);
}

export function badField(field: string, message: Text): Refusal {
  return new Refusal('BAD_USER_INPUT', message, { fields: { [field]: message } });
}

export function tooLarge(message: Text): Refusal {
  return new Refusal('BAD_USER_INPUT', message, { status: 413 });
}

export function unauthenticated(message: Text = msg('Sign in to continue.')): Refusal {
  return new Refusal('UNAUTHENTICATED', message);
}

export function forbidden(message: Text = msg('You are not allowed to do this.')): Refusal {
  return new Refusal('FORBIDDEN', message);
}

/** Also the answer for what exists but is hidden from the viewer. */
export function notFound(thing: Text): Refusal {
  return new Refusal('NOT_FOUND', msg('That {thing} was not found.', { thing }));
}

export function conflict(message: Text, field?: string): Refusal {
  return new Refusal('CONFLICT', message, field ? { fields: { [field]: message } } : {});
}
