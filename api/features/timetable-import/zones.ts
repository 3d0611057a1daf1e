import { LRUCache } from 'lru-cache';
import { findIana } from 'windows-iana';
import { timeZoneShape } from '../../platform/shapes';

/** Checking a name is slow, and a file repeats a few. */
const zones = new LRUCache<string, string>({ max: 1000, memoMethod: (name) => lookUp(name) ?? '' });

/** Reads a zone's name in the time zone database, in any letter case, or its name in Windows. */
export function zoneNamed(name: string): string | undefined {
  return zones.memo(name.trim().slice(0, 200)) || undefined;
}

function lookUp(name: string): string | undefined {
  if (/^(utc|gmt|z|etc\/utc)$/i.test(name)) return 'UTC';
  // Thunderbird and others put their own path before the name.
  const endings = name.split('/').map((_, index, parts) => parts.slice(index).join('/'));
  const spelt = Intl.supportedValuesOf('timeZone').filter(
    (zone) => zone.toLowerCase() === name.toLowerCase(),
  );
  return [...spelt, ...endings, ...findIana(name, '001')].find(
    (zone) => timeZoneShape.safeParse(zone).success,
  );
}
