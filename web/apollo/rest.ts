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
  return send(async (signal) => {
    const response = await fetchOk(path, {
      method,
      signal,
      headers: { 'Content-Type': 'application/json' },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
    return (response.status === 204 ? undefined : await response.json()) as T;
  }, options);
}
