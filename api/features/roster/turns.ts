import { setImmediate as nextTurn } from 'node:timers/promises';
import { Refusal } from '../../platform/refusals';

const ITEMS_PER_TURN = 500;
const MAX_WAITING = 10;

/** Maps a long list, and lets other requests be served in between. */
export async function mapInTurns<Item, Result>(
  items: readonly Item[],
  map: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    if (results.push(map(item)) % ITEMS_PER_TURN === 0) await nextTurn();
  }
  return results;
}

let waiting = 0;
let lastInLine: Promise<unknown> = Promise.resolve();

/** Runs a process's imports one after another, since each may take hundreds of megabytes. */
export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  if (waiting >= MAX_WAITING) {
    const message = `${MAX_WAITING} imports are already waiting. Try again in a minute.`;
    throw new Refusal('RATE_LIMITED', message, { retryAfterSeconds: 60 });
  }
  waiting++;
  const result = lastInLine.then(work).finally(() => waiting--);
  lastInLine = result.then(
    () => undefined,
    () => undefined,
  );
  return result;
}
