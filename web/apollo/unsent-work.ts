/** What a person wrote and the server does not have yet. The browser keeps it under `KIND:USER_ID:…`. */
const KINDS = ['chat-draft', 'chat-outbox', 'unsaved-summary', 'unsent-homework'];

let discards = 0;

function keysOf(userId: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) =>
      KINDS.some((kind) => key.startsWith(`${kind}:${userId}:`)),
    );
  } catch {
    // Storage is forbidden, so it holds nothing.
    return [];
  }
}

export function hasUnsentWork(userId: string): boolean {
  return keysOf(userId).length > 0;
}

/** For signing out: the next person at a shared computer must not find it. */
export function discardUnsentWork(userId: string): void {
  discards += 1;
  for (const key of keysOf(userId)) {
    localStorage.removeItem(key);
    // The browser tells only the other tabs.
    window.dispatchEvent(new StorageEvent('storage', { key }));
  }
}

/** Gives a test of whether the work has been discarded since now, for what may still write as it closes. */
export function watchForDiscard(): () => boolean {
  const before = discards;
  return () => discards !== before;
}
