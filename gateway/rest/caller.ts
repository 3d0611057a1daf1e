import { randomUUID } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';

/** The headers that tell the api who is calling, and from where. */
export type Caller = Record<string, string> & { 'x-request-id': string };

const PASSED_ON = [
  'cookie',
  'authorization',
  'origin',
  'sec-fetch-site',
  'idempotency-key',
  'accept-language',
] as const;

export function callerOf(headers: IncomingHttpHeaders, address: string | undefined): Caller {
  const caller: Caller = { 'x-request-id': randomUUID(), 'x-classwire-client-address': address ?? 'unknown' };
  for (const name of PASSED_ON) {
    const value = headers[name];
    if (typeof value === 'string') caller[name] = value;
  }
  return caller;
}

/** One request may hold several mutations. They run in order, so a retry gives each the same key again. */
export function callerOfWrite(caller: Caller, ordinal: number): Caller {
  const key = caller['idempotency-key'];
  return key && ordinal > 1 ? { ...caller, 'idempotency-key': `${key}#${ordinal}` } : caller;
}
