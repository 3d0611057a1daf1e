import ipaddr from 'ipaddr.js';

/** What a throttle counts by. One IPv6 connection holds a whole /64, and can use a new address for each request. */
export function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;

  const parsed = ipaddr.process(address);
  if (parsed.kind() === 'ipv4') return parsed.toString();
  return `${parsed.toNormalizedString().split(':', 4).join(':')}::/64`;
}
