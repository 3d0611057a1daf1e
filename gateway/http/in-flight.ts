import type { RequestHandler } from 'express';

const LONGEST_WAIT_MS = 10_000;

/** Counts the requests being answered, so that stopping can wait for them. */
export class InFlight {
  private count = 0;
  private onIdle?: () => void;

  readonly track: RequestHandler = (_request, response, next) => {
    this.count += 1;
    response.on('close', () => {
      this.count -= 1;
      if (this.count === 0) this.onIdle?.();
    });
    next();
  };

  finished(): Promise<void> {
    return new Promise((resolve) => {
      if (this.count === 0) return resolve();
      this.onIdle = resolve;
      setTimeout(resolve, LONGEST_WAIT_MS).unref();
    });
  }
}
