import { setImmediate as nextLoopIteration } from 'node:timers/promises';

const VALUES_PER_SLICE = 20_000;

/** Shared by all operations, so that the event loop runs at most one delayed slice between two polls for I/O. */
let lastSlice: Promise<void> = Promise.resolve();

/** Cuts the building of one large answer into slices, so that other people's requests are served in between. */
export class Pacer {
  private valuesInSlice = 0;
  /** Set while the current slice has yet to start. */
  private sliceStart?: Promise<void>;

  /** A resolver's result, or a promise of it where the `values` that it holds must wait for a later slice. */
  pace(result: unknown, values: number): unknown {
    if (values === 0) return result;
    if (values > VALUES_PER_SLICE && Array.isArray(result)) {
      return result.map((item) => this.pace(item, values / result.length));
    }
    if (this.valuesInSlice >= VALUES_PER_SLICE) this.beginSlice();
    this.valuesInSlice += values;
    return this.sliceStart ? this.sliceStart.then(() => result) : result;
  }

  private beginSlice(): void {
    const start = lastSlice.then(async () => {
      await nextLoopIteration();
      if (this.sliceStart === start) this.sliceStart = undefined;
    });
    lastSlice = start;
    this.sliceStart = start;
    this.valuesInSlice = 0;
  }
}
