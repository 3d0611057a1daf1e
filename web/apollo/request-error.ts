import { t } from '../language/t';

export const MESSAGES = {
  refreshExpired: t('Refresh token expired'),
  notAllowed: t('You are not allowed to do that.'),
  unreachable: t('The server cannot be reached. Check your connection and try again.'),
  timedOut: t('The server took too long to answer. Try again.'),
} as const;

/** The gateway answers in English. These are its messages that a person may meet. */
const GATEWAY_MESSAGES = new Map(
  Object.entries({
    'Internal server error': t('Internal server error'),
    'Classwire cannot reach its data just now. Try again in a moment.': t(
      'Classwire cannot reach its data just now. Try again in a moment.',
    ),
    'That does not exist, or is not yours to see.': t('That does not exist, or is not yours to see.'),
  }),
);

const CODE_BY_STATUS: Record<number, string> = { 401: 'UNAUTHENTICATED', 403: 'FORBIDDEN', 404: 'NOT_FOUND' };

/** Every failed request, GraphQL or REST, rejects with one of these. Its message is fit to show. */
export class RequestError extends Error {
  override readonly name = 'RequestError';
  /** Set by `showInPlace`. */
  shownInPlace = false;

  constructor(
    message: string,
    /** The server's code, or UNREACHABLE, TIMED_OUT or LOGIN_EXPIRED. */
    readonly code: string,
    /** Messages by the path of the input that they are about. */
    readonly fields: Readonly<Record<string, string>> = {},
  ) {
    super(message);
  }

  /** Whether the same request may succeed a little later. */
  get transient(): boolean {
    return ['UNREACHABLE', 'TIMED_OUT', 'UPSTREAM_UNAVAILABLE', 'RATE_LIMITED'].includes(this.code);
  }
}

interface Problem {
  message?: string;
  code?: string;
  fields?: Record<string, string>;
}

/** A REST error, or a GraphQL result with errors. */
interface ErrorBody extends Problem {
  errors?: readonly { message: string; extensions?: Problem }[];
}

export function errorFromBody(body: ErrorBody, status = 200): RequestError {
  const first = body.errors?.[0];
  const { message, code, fields } = first ? { ...first.extensions, message: first.message } : body;
  const knownCode = code ?? CODE_BY_STATUS[status] ?? (status > 500 ? 'UPSTREAM_UNAVAILABLE' : 'UNKNOWN');
  const fallback =
    knownCode === 'FORBIDDEN' ? MESSAGES.notAllowed : t('Request failed with status {status}', { status });
  return new RequestError(message ? (GATEWAY_MESSAGES.get(message) ?? message) : fallback, knownCode, fields);
}

export function errorFromResponse(status: number, text: string): RequestError {
  try {
    return errorFromBody(JSON.parse(text) as ErrorBody, status);
  } catch {
    // A proxy in front of the server answers in HTML.
    return errorFromBody({}, status);
  }
}

export function unreachable(): RequestError {
  return new RequestError(MESSAGES.unreachable, 'UNREACHABLE');
}

export function toRequestError(error: unknown): RequestError {
  if (error instanceof RequestError) return error;
  return new RequestError(error instanceof Error ? error.message : String(error), 'UNKNOWN');
}

/** Call it where a failure is caught, to keep the error dialog shut because the screen explains it. */
export function showInPlace(error: unknown): RequestError {
  const failure = toRequestError(error);
  failure.shownInPlace = true;
  return failure;
}
