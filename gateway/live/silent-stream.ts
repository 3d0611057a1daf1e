import type { SchemaCatchUp } from '../rest/api.generated';
import type { Subscriber } from './subscriber';

const DONE = { done: true, value: undefined } as const;

/**
 * graphql-ws needs an iterator for each subscription, but the fan-out writes events straight to the socket. So this
 * one yields nothing, and only starts and ends the subscriber. It is no generator, since `return` cannot wake one.
 */
export class SilentStream implements AsyncIterableIterator<never> {
  catchUp?: SchemaCatchUp;
  private ended = false;
  private wake?: (result: typeof DONE) => void;

  constructor(
    private readonly subscriber: Subscriber,
    private readonly onEnd: () => void,
  ) {}

  [Symbol.asyncIterator](): this {
    return this;
  }

  next(): Promise<typeof DONE> {
    return new Promise((resolve, reject) => {
      if (this.ended) return resolve(DONE);
      this.wake = resolve;
      this.subscriber.goLive(this.catchUp).catch(reject);
      this.catchUp = undefined;
    });
  }

  return(): Promise<typeof DONE> {
    if (!this.ended) {
      this.ended = true;
      this.subscriber.end();
      this.onEnd();
      this.wake?.(DONE);
    }
    return Promise.resolve(DONE);
  }
}
