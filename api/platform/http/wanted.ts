import type { Request } from 'express';
import type { ApiSettings } from '../settings';
import { gatewayHeader } from './provenance';

/** The keys to keep of an object, or of each in a list. `true` keeps everything. */
type Wanted = true | { [key: string]: Wanted };

/** Leaves out what a gateway says that it will not read. It can only take away from an answer. */
export function keepWanted(answer: unknown, request: Request, settings: ApiSettings): unknown {
  const header = gatewayHeader(request, settings, 'x-classwire-wanted');
  return header ? keep(answer, JSON.parse(header) as Wanted) : answer;
}

function keep(value: unknown, wanted: Wanted): unknown {
  if (wanted === true || typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => keep(item, wanted));
  const kept: Record<string, unknown> = {};
  for (const [key, part] of Object.entries(wanted)) kept[key] = keep(Reflect.get(value, key), part);
  return kept;
}
