import type { BorrowedConnection } from '../pool';
import { LIFT_TIME_LIMIT } from '../time-limit';

const STARTS_AS_READ = /^[\s(]*(select|with)\b/i;
// A statement that starts with WITH may still write.
const WRITES = /\b(insert\s+into|delete\s+from|set)\b/i;

/**
 * Everyone waits behind the one connection, so a read gets seconds where a server would allow it a minute.
 * Writes, and transactions that have called `liftTimeLimit`, keep the engine's own much longer limit.
 */
export function limitReads(
  connection: BorrowedConnection,
  timeoutMs: number,
  terminate: (reason: string) => void,
): BorrowedConnection {
  let isLifted = false;

  return {
    async query<Row extends object>(statement: string, parameters?: unknown[]) {
      isLifted ||= statement === LIFT_TIME_LIMIT;
      const answer = connection.query<Row>(statement, parameters);
      if (isLifted || !STARTS_AS_READ.test(statement) || WRITES.test(statement)) return answer;

      let lastChance: NodeJS.Immediate | undefined;
      const timer = setTimeout(() => {
        // If this thread was the slow one, the answer is already waiting, and is read before an immediate runs.
        lastChance = setImmediate(terminate, `a read ran for more than ${timeoutMs} ms`);
      }, timeoutMs);
      try {
        return await answer;
      } finally {
        clearTimeout(timer);
        clearImmediate(lastChance);
      }
    },
    release: (discard) => connection.release(discard),
  };
}
