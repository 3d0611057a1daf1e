import pLimit from 'p-limit';
import { msg } from '../../../languages/server';
import { Refusal } from '../refusals';

const MAX_IMPORTS = 10;

/** A process runs one import at a time, since each may take hundreds of megabytes. */
export const importQueue = pLimit(1);

export function assertQueueHasRoom(): void {
  if (importQueue.activeCount + importQueue.pendingCount < MAX_IMPORTS) return;
  const message = msg(
    '{count, plural, one {# import is} other {# imports are}} already waiting. Try again in a minute.',
    { count: MAX_IMPORTS },
  );
  throw new Refusal('RATE_LIMITED', message, { retryAfterSeconds: 60 });
}
