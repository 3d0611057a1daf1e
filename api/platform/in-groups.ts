import { setImmediate as nextTurn } from 'node:timers/promises';
import DataLoader from 'dataloader';

/** For each item, in order: its result, the error that it alone is to throw, or a promise of either. */
type Outcomes<Result> = (Result | Error | Promise<Result>)[];

/**
 * Makes a function of one item from a function of many. One group runs at a time, and the items that arrive
 * meanwhile form the next, so groups grow with the load and a lone item waits for nobody.
 */
export function inGroups<Item, Result>(
  maxSize: number,
  run: (items: readonly Item[]) => Promise<Outcomes<Result>>,
): (item: Item) => Promise<Result> {
  let turn: Promise<unknown> = Promise.resolve();
  let running: Promise<unknown> | undefined;
  const loader = new DataLoader<Item, Result | Promise<Result>>((items) => (running = run(items)), {
    cache: false,
    maxBatchSize: maxSize,
    batchScheduleFn(start) {
      turn = turn.then(async () => {
        await nextTurn();
        start();
        await Promise.allSettled([running]);
      });
    },
  });
  return async (item) => loader.load(item);
}
