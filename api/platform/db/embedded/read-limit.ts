import type { BorrowedConnection } from '../pool';
import { LIFT_TIME_LIMIT } from '../time-limit';
import type { SupervisedEngine } from './supervisor';

const STARTS_AS_READ = /^[\s(]*(select|with)\b/i;
// A statement that starts with WITH may still write.
const WRITES = /\b(insert\s+into|delete\s+from|set)\b/i;

/**
 * Everyone waits behind the one connection, so a read gets seconds where a server would allow it a minute.
 * Writes keep the engine's own much longer limit. A borrower that has called `liftTimeLimit` has neither.
 */
export function limitReads(
  connection: BorrowedConnection,
  timeoutMs: number,
  engine: SupervisedEngine,
): BorrowedConnection {
  let restoreLimit: (() => void) | undefined;

  return {
    async query<Row extends object>(statement: string, parameters?: unknown[]) {
      if (statement === LIFT_TIME_LIMIT) restoreLimit ??= engine.liftTimeLimit();
      const answer = connection.query<Row>(statement, parameters);
      if (restoreLimit || !STARTS_AS_READ.test(statement) || WRITES.test(statement)) return answer;

      let lastChance: NodeJS.Immediate | undefined;
      const timer = setTimeout(() => {
        // If this thread was the slow one, the answer is already waiting, and is read before an immediate runs.
        lastChance = setImmediate(engine.terminate, `a read ran for more than ${timeoutMs} ms`);
      }, timeoutMs);
      try {
        return await answer;
      } finally {
        clearTimeout(timer);
        clearImmediate(lastChance);
      }
    },
    release(discard) {
      restoreLimit?.();
      connection.release(discard);
    },
  };
}
