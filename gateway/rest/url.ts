import openApi from '../../schema/openapi.json';
import { clientError } from '../errors';
import type { UntypedInput } from './types';

/** Every path's leading segments, such as /api/users/search. Express matches them in any case. */
const ROUTE_PREFIXES = new Set(
  Object.keys(openApi.paths).flatMap((path) => {
    const segments = path.toLowerCase().split('/');
    return segments.map((_, index) => segments.slice(0, index + 1).join('/'));
  }),
);

const LONE_SURROGATE = /\p{Surrogate}/u;

export function buildUrl(template: string, { path = {}, query = {} }: UntypedInput): string {
  const pathname = template.replace(/\{(\w+)\}/g, (_match, name: string, offset: number) =>
    segment(template.slice(0, offset), String(path[name] ?? '')),
  );
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value != null) search.set(name, String(value));
  }
  return search.size > 0 ? `${pathname}?${search.toString()}` : pathname;
}

/** Escaping is not enough: an id of "..", or one spelled like a neighbouring route, would leave its path. */
function segment(before: string, value: string): string {
  const leavesPath = /^\.{0,2}$/.test(value) || ROUTE_PREFIXES.has((before + value).toLowerCase());
  if (leavesPath || LONE_SURROGATE.test(value)) throw clientError('NOT_FOUND', 'Nothing has that id.');
  return encodeURIComponent(value);
}
