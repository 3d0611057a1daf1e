import { isIPv6 } from 'node:net';
import type { Settings } from './settings';

export interface Addresses {
  /** Reaches this process from the same machine. */
  url: string;
  publicUrl: string;
  ownOrigins: string[];
}

const EVERY_INTERFACE = ['0.0.0.0', '::'];

export function addressesOf(
  { host, publicUrl }: Pick<Settings, 'host' | 'publicUrl'>,
  port: number,
): Addresses {
  const origin = (name: string): string =>
    new URL(`http://${isIPv6(name) ? `[${name}]` : name}:${port}`).origin;
  const url = origin(EVERY_INTERFACE.includes(host) ? '127.0.0.1' : host);
  if (publicUrl) return { url, publicUrl, ownOrigins: [publicUrl] };
  return { url, publicUrl: url, ownOrigins: [...new Set([url, origin('localhost'), origin('127.0.0.1')])] };
}
