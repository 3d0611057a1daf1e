// Tabs share their cookies but cannot read them. This note in local storage tells every tab whose login they are.
const KEY = 'signed-in-as';

export function readBrowserLogin(): string | undefined {
  try {
    return localStorage.getItem(KEY) ?? undefined;
  } catch {
    // Storage is forbidden, so it holds nothing.
    return undefined;
  }
}

/** Undefined is for signing out. */
export function noteBrowserLogin(userId: string | undefined): void {
  try {
    if (userId) localStorage.setItem(KEY, userId);
    else localStorage.removeItem(KEY);
  } catch {
    // Without storage, the other tabs find out when their sockets are closed.
  }
}

/** Calls back when another tab signs out (with undefined) or signs in. Returns a function that stops watching. */
export function watchBrowserLogin(onChange: (userId: string | undefined) => void): () => void {
  function onStorage({ key }: StorageEvent): void {
    if (key === KEY) onChange(readBrowserLogin());
  }
  // A page that the Back button revives has heard nothing while it was away.
  function onPageShow({ persisted }: PageTransitionEvent): void {
    if (persisted) onChange(readBrowserLogin());
  }
  window.addEventListener('storage', onStorage);
  window.addEventListener('pageshow', onPageShow);
  return () => {
    window.removeEventListener('storage', onStorage);
    window.removeEventListener('pageshow', onPageShow);
  };
}

// The note does not change when the same person signs in again, so that has a channel of its own.
const SIGN_INS = 'sign-ins';

export function announceSignIn(userId: string): void {
  const channel = new BroadcastChannel(SIGN_INS);
  channel.postMessage(userId);
  channel.close();
}

/** Calls back when this person signs in, from any tab. Returns a function that stops watching. */
export function watchSignIns(userId: string, onSignIn: () => void): () => void {
  const channel = new BroadcastChannel(SIGN_INS);
  channel.addEventListener('message', ({ data }) => {
    if (data === userId) onSignIn();
  });
  return () => channel.close();
}
