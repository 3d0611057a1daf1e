import { isIPv6 } from 'node:net';
import type { Settings } from './settings';

export interface Addresses {
  /** Reaches this process from the same machine. */
  url: string;
  publicUrl: string;
  ownOrigins: string[];
}

export function listensEverywhere(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

export function addressesOf(
  { host, publicUrl }: Pick<Settings, 'host' | 'publicUrl'>,
  port: number,
): Addresses {
  const origin = (name: string): string =>
    new URL(`http://${isIPv6(name) ? `[${name}]` : name}:${port}`).origin;
  const url = origin(listensEverywhere(host) ? '127.0.0.1' : host);
  if (publicUrl) return { url, publicUrl, ownOrigins: [publicUrl] };
  return { url, publicUrl: url, ownOrigins: [...new Set([url, origin('localhost'), origin('127.0.0.1')])] };
}
