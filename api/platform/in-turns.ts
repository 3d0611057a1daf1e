import { setImmediate } from 'node:timers/promises';

const TURN_MS = 10;

/** Maps a list that may be long or dear, and lets other requests be served every few milliseconds. */
export async function mapInTurns<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let turnStart = performance.now();
  for (const item of items) {
    results.push(work(item));
    if (performance.now() - turnStart < TURN_MS) continue;
    await setImmediate();
    turnStart = performance.now();
  }
  return results;
}
