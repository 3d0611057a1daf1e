import { toRequestError } from '../../../apollo/request-error';
import { t } from '../../../language/t';
import { inOrder, type UnsentMessages, type Unsent } from './unsent';

const FIRST_RETRY_MS = 1_000;
const LONGEST_RETRY_MS = 20_000;

const REFUSALS = ['BAD_USER_INPUT', 'FORBIDDEN', 'NOT_FOUND', 'CONFLICT'];
const PROBLEMS: Record<string, string | undefined> = {
  UNREACHABLE: t('Waiting for a connection'),
  TIMED_OUT: t('Waiting for a connection'),
  UPSTREAM_UNAVAILABLE: t('Waiting for the server'),
  LOGIN_EXPIRED: t('Sign in again to send it'),
};

interface Courier {
  /** Ends the wait after a failure, for when the network or the login is back. */
  retryNow: () => void;
  stop: () => void;
}

/**
 * Sends each thread's unsent messages one at a time, oldest first. Every tab runs one: a message is sent only
 * after those before it are confirmed, and sending it twice posts it once, so tabs need no lock between them.
 */
export function startCourier(
  unsentMessages: UnsentMessages,
  deliver: (unsent: Unsent) => Promise<void>,
): Courier {
  const busyThreads = new Set<string>();
  const waits = new Set<() => void>();
  let stopped = false;

  function nextIn(threadId: string): Unsent | undefined {
    return inOrder(unsentMessages.read()).find((unsent) => unsent.threadId === threadId && !unsent.refused);
  }

  /** Returns whether the next message may go at once. */
  async function attempt(unsent: Unsent): Promise<boolean> {
    try {
      await deliver(unsent);
      unsentMessages.set(unsent.id, undefined);
      return true;
    } catch (error) {
      const { code, message, transient } = toRequestError(error);
      const refused = REFUSALS.includes(code);
      const problem = PROBLEMS[code] ?? (refused || transient ? message : t('Internal server error'));
      // Meanwhile it may have been discarded, or sent by another tab.
      if (!stopped && unsentMessages.read().has(unsent.id)) {
        unsentMessages.set(unsent.id, { ...unsent, problem, refused });
      }
      return refused;
    }
  }

  function wait(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(end, milliseconds);
      waits.add(end);
      function end(): void {
        clearTimeout(timer);
        waits.delete(end);
        resolve();
      }
    });
  }

  async function drain(threadId: string): Promise<void> {
    busyThreads.add(threadId);
    let failures = 0;
    for (let unsent = nextIn(threadId); unsent && !stopped; unsent = nextIn(threadId)) {
      if (await attempt(unsent)) failures = 0;
      else await wait(Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS));
    }
    busyThreads.delete(threadId);
  }

  function drainAll(): void {
    for (const { threadId } of unsentMessages.read().values()) {
      if (!busyThreads.has(threadId)) void drain(threadId);
    }
  }

  const retryNow = (): void => waits.forEach((end) => end());
  const unsubscribe = unsentMessages.subscribe(drainAll);
  drainAll();

  return {
    retryNow,
    stop: () => {
      stopped = true;
      unsubscribe();
      retryNow();
    },
  };
}
