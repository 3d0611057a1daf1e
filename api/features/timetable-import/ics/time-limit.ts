import { Script, createContext } from 'node:vm';
import { msg } from '../../../../languages/server';
import { badInput } from '../../../platform/refusals';

const LIMIT_MS = 1000;
const context = createContext({});
const script = new Script('work()');

/**
 * ical.js searches for ever for a date that never comes, such as every 30 February, and only `vm` can interrupt a loop.
 * The whole file is refused, since each such rule would hold up the school for as long again.
 */
export function withinTimeLimit<Result>(line: number, work: () => Result): Result {
  try {
    context.work = work;
    return script.runInContext(context, { timeout: LIMIT_MS }) as Result;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw badInput(
      msg('The dates of the repeat rule after line {line} cannot be worked out. Remove that rule.', { line }),
    );
  } finally {
    context.work = undefined;
  }
}
