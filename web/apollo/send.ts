import { language } from '../language/current';
import { t } from '../language/t';
import { errorFromResponse, MESSAGES, RequestError, toRequestError, unreachable } from './request-error';
import { requestEvents } from './request-events';

const TIMEOUT_MS = 60_000;

export interface SendOptions {
  /** No spinner, no error dialog: the caller shows progress and failure in place. */
  background?: boolean;
  /** Needs no login, so a 401 or 403 is final. A wrong password must not be tried twice. */
  anonymous?: boolean;
  signal?: AbortSignal;
  /** How long the server may stay silent. A minute by default. */
  timeoutMs?: number;
}

/** One try at a request. A transfer calls `keepAlive` as bytes move, which restarts the timeout. */
type Attempt<T> = (signal: AbortSignal, keepAlive: () => void) => Promise<T>;

/** The rules that GraphQL and REST share: loading count, timeout, one refresh and retry, error notice. */
export async function send<T>(attempt: Attempt<T>, options: SendOptions = {}): Promise<T> {
  const foreground = !options.background;
  if (foreground) requestEvents.next({ type: 'started' });
  try {
    return await withRefresh(attempt, options);
  } catch (error) {
    const failure = toRequestError(error);
    if (foreground && !options.signal?.aborted) report(failure);
    throw failure;
  } finally {
    if (foreground) requestEvents.next({ type: 'ended' });
  }
}

function report(error: RequestError): void {
  // The login dialog carries this message itself.
  if (error.code === 'LOGIN_EXPIRED') return;
  // Waits one turn, so that whoever catches the error can claim it with `showInPlace`.
  setTimeout(() => {
    if (!error.shownInPlace) requestEvents.next({ type: 'failed', error });
  });
}

function isRefusal(error: unknown): error is RequestError {
  return error instanceof RequestError && ['UNAUTHENTICATED', 'FORBIDDEN'].includes(error.code);
}

async function withRefresh<T>(attempt: Attempt<T>, options: SendOptions): Promise<T> {
  try {
    return await withTimeout(attempt, options);
  } catch (error) {
    if (options.anonymous || !isRefusal(error)) throw error;
  }
  await refreshLogin();
  return withTimeout(attempt, options);
}

function withTimeout<T>(attempt: Attempt<T>, options: SendOptions = {}): Promise<T> {
  const { signal: cancelled, timeoutMs = TIMEOUT_MS } = options;
  cancelled?.throwIfAborted();
  const controller = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;

  return new Promise<T>((resolve, reject) => {
    function abort(reason: RequestError): void {
      reject(reason);
      controller.abort();
    }
    function keepAlive(): void {
      clearTimeout(timer);
      timer = setTimeout(() => abort(new RequestError(MESSAGES.timedOut, 'TIMED_OUT')), timeoutMs);
    }
    cancelled?.addEventListener('abort', () =>
      abort(new RequestError(t('Cancelled', { context: 'request' }), 'CANCELLED')),
    );
    keepAlive();
    attempt(controller.signal, keepAlive).then(resolve, reject);
  }).finally(() => clearTimeout(timer));
}

/** `fetch` with cookies, which rejects unless the answer is a success. */
export async function fetchOk(path: string, init: RequestInit): Promise<Response> {
  const headers = { 'Accept-Language': language, ...init.headers };
  const response = await fetch(path, { credentials: 'include', ...init, headers }).catch(() => {
    throw unreachable();
  });
  if (!response.ok) throw errorFromResponse(response.status, await response.text());
  return response;
}

let refreshing: Promise<void> | undefined;

/** Gets a new access cookie. Requests that are refused at the same time share one call. */
export function refreshLogin(): Promise<void> {
  refreshing ??= requestRefresh().finally(() => (refreshing = undefined));
  return refreshing;
}

async function requestRefresh(): Promise<void> {
  let signedInMeanwhile = false;
  const watching = requestEvents.subscribe(({ type }) => (signedInMeanwhile ||= type === 'loginRestored'));
  try {
    await withTimeout(async (signal) => {
      const response = await fetchOk('/api/authentication/refresh-token', { signal });
      // A browser keeps the request open until its body is read.
      await response.text();
    });
  } catch (error) {
    // An outage says nothing about the login, so it must not ask for a password.
    if (!isRefusal(error)) throw error;
    // It went out with the old cookies, so its refusal must not ask for the password again.
    if (signedInMeanwhile) return;
    // The api gives a reason only for a login that was ended before its time.
    const reason = error.fields.login;
    requestEvents.next(reason ? { type: 'loginRevoked', reason } : { type: 'loginExpired' });
    throw new RequestError(reason ?? MESSAGES.refreshExpired, 'LOGIN_EXPIRED');
  } finally {
    watching.unsubscribe();
  }
}
