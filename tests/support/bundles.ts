import type { School } from './school';

/** Calls the api as a busy gateway does, so that the calls are sure to be served together. The answers are in their order. */
export async function sendBundle(
  school: School,
  calls: { method: string; path: string; headers: object; body?: object }[],
) {
  const response = await fetch(`${school.api.url}/internal/bundle`, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      'x-classwire-secret': school.api.services.settings.internalSecret,
    },
    body: JSON.stringify(calls),
  });
  const lines = (await response.text()).trim().split('\n');
  return lines.map((line) => JSON.parse(line)).sort((one, other) => one.index - other.index);
}
