import { useMemo, useSyncExternalStore } from 'react';
import { randomUuid } from '../../../ui/random-uuid';
import { defineStored, type StoredMap } from '../stored-map';
import { upgradeDraft, type Draft } from './drafts';

/** A message that the server has not confirmed. It keeps its id through every try, so it posts only once. */
export interface Unsent extends Draft {
  id: string;
  threadId: string;
  queuedAt: number;
  /** Why the last try failed. */
  problem?: string;
  /** The server said no, so it is tried again only when the person asks. */
  refused?: boolean;
}

export type UnsentMessages = StoredMap<Unsent>;

// Browsers already hold messages under this key, so it cannot be renamed.
export const useUnsentMessages = defineStored<Unsent>('chat-outbox', upgradeDraft);

export function inOrder(entries: ReadonlyMap<string, Unsent>): Unsent[] {
  return [...entries.values()].sort((one, other) => one.queuedAt - other.queuedAt);
}

export function useUnsent(threadId: string): Unsent[] {
  const { subscribe, read } = useUnsentMessages();
  const entries = useSyncExternalStore(subscribe, read);
  return useMemo(
    () => inOrder(entries).filter((unsent) => unsent.threadId === threadId),
    [entries, threadId],
  );
}

/** The oldest that could not be sent. Separate from `useUnsent`, so that a send does not draw every thread's row. */
export function useStuck(threadId: string): Unsent | undefined {
  const { subscribe, read } = useUnsentMessages();
  return useSyncExternalStore(subscribe, () =>
    inOrder(read()).find((unsent) => unsent.threadId === threadId && unsent.problem),
  );
}

export function enqueue(unsentMessages: UnsentMessages, threadId: string, draft: Draft): void {
  // Always later than the one before, even within a millisecond or after the clock is set back.
  const queuedAt = Math.max(Date.now(), (inOrder(unsentMessages.read()).at(-1)?.queuedAt ?? 0) + 1);
  const id = randomUuid();
  unsentMessages.set(id, { ...draft, id, threadId, queuedAt });
}
