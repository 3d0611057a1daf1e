import { setImmediate as yieldToOthers } from 'node:timers/promises';

const ITEMS_BETWEEN_YIELDS = 500;

/** Maps a long list, and lets other requests be served in between. */
export async function mapYielding<Item, Result>(
  items: readonly Item[],
  map: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    if (results.push(map(item)) % ITEMS_BETWEEN_YIELDS === 0) await yieldToOthers();
  }
  return results;
}
