import { withRetryKey, type RetryHeaders } from './retry-keys';
import { fetchOk, send, type SendOptions } from './send';

interface RestOptions extends SendOptions {
  body?: unknown;
}

/** A JSON call. Only what sets cookies, needs no login or moves files uses REST; the rest is GraphQL. */
export function rest<T>(
  method: 'GET' | 'POST' | 'PUT' | 'DELETE',
  path: string,
  { body, ...options }: RestOptions = {},
): Promise<T> {
  const json = body === undefined ? undefined : JSON.stringify(body);

  async function attempt(signal: AbortSignal, retryHeaders: RetryHeaders): Promise<T> {
    const headers = { 'Content-Type': 'application/json', ...retryHeaders };
    const response = await fetchOk(path, { method, signal, headers, body: json });
    return (response.status === 204 ? undefined : await response.json()) as T;
  }

  const keyed = method !== 'GET' && !options.anonymous && !options.background;
  const write = keyed ? { name: `${method} ${path}`, input: json } : undefined;
  return withRetryKey(write, (headers) => send((signal) => attempt(signal, headers), options));
}
