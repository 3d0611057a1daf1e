import { setImmediate } from 'node:timers/promises';

const YIELD_EVERY_MS = 5;

/** Shared by all lists, so that however many are under way, only one goes on between two polls for I/O. */
let lastTurn: Promise<void> = Promise.resolve();

/** Maps a list that may be long or dear, and lets other requests be served every few milliseconds. */
export async function mapYielding<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let yieldedAt = performance.now();
  for (const item of items) {
    results.push(work(item));
    if (performance.now() - yieldedAt < YIELD_EVERY_MS) continue;
    await (lastTurn = lastTurn.then(() => setImmediate()));
    yieldedAt = performance.now();
  }
  return results;
}
