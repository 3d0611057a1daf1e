import { Refusal } from '../refusals';

/** Ends the transaction of a group of requests, which is then run again without the refused ones. */
export class SomeRefused extends Error {
  constructor(
    /** By place in the group. */
    readonly refusals: ReadonlyMap<number, Refusal>,
  ) {
    super('Some requests of the group were refused.');
  }
}

/** Takes each request of a group through one step, in order. A refusal is blamed on its own request alone. */
export async function mapOrRefuse<Item, Result>(
  group: readonly Item[],
  step: (item: Item) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const refusals = new Map<number, Refusal>();
  for (const [place, item] of group.entries()) {
    try {
      results.push(await step(item));
    } catch (error) {
      if (!(error instanceof Refusal) || group.length === 1) throw error;
      refusals.set(place, error);
    }
  }
  if (refusals.size > 0) throw new SomeRefused(refusals);
  return results;
}
