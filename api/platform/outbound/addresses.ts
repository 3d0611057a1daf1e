import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

/** Set aside for tests of networks, and used inside some. ipaddr.js counts it as ordinary. */
const BENCHMARKING = ipaddr.IPv4.parseCIDR('198.18.0.0/15');
const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR('2000::/3');

/** Whether an IP address is on the open internet. Anything that is not an IP address is not. */
export function isPublicAddress(address: string): boolean {
  if (!isIP(address) || !ipaddr.isValid(address)) return false;

  const parsed = ipaddr.process(address);
  if (parsed instanceof ipaddr.IPv4) return parsed.range() === 'unicast' && !parsed.match(BENCHMARKING);
  // A network with IPv6 alone reaches an IPv4 address through NAT64, which carries it in the last four bytes.
  if (parsed.range() === 'rfc6052') return isPublicAddress(parsed.toByteArray().slice(-4).join('.'));
  return parsed.range() === 'unicast' && parsed.match(GLOBAL_UNICAST);
}

export const NOT_PUBLIC = 'The address is not on the public internet.';

export interface OutboundSettings {
  outboundAllowPrivate?: boolean;
}

/** Why this URL will never be called, as far as its text shows. Where a name leads is checked on connecting. */
export function findUrlProblem(url: string, settings: OutboundSettings): string | undefined {
  if (!URL.canParse(url)) return 'The address is not a URL.';

  const { protocol, hostname, username, password } = new URL(url);
  const protocols = settings.outboundAllowPrivate ? ['https:', 'http:'] : ['https:'];
  if (!protocols.includes(protocol)) return 'The address must start with https://.';
  if (username || password) return 'The address must not hold a user name or a password.';

  const host = hostname.replace(/^\[|\]$/g, '');
  const isPrivate = isIP(host) !== 0 && !isPublicAddress(host);
  return isPrivate && !settings.outboundAllowPrivate ? NOT_PUBLIC : undefined;
}
