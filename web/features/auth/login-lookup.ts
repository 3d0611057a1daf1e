// Part of the entry, so it uses plain `fetch`. Failures are left to `rest`, which can explain them.

const PATIENCE_MS = 20_000;

/** Who is signed in, as REST spells it. Screens read the viewer from the cache instead. */
export interface CurrentUser {
  id: string;
  name: string;
  email: string | null;
  roles: readonly { value: string }[];
}

/** It is `unsure` after a failure, and of a login that was revoked. */
type Finding = CurrentUser | 'nobody' | 'unsure';

async function read<Answer>(route: string): Promise<Answer> {
  const response = await fetch(`/api/authentication/${route}`, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(`${route} answered ${response.status}`);
  return (await response.json()) as Answer;
}

/** A browser logs each 401 as an error, so this first asks what cannot be refused. */
async function find(onSignedIn?: () => void): Promise<Finding> {
  const { login } = await read<{ login: 'active' | 'renewable' | 'revoked' | 'none' }>('has-cookies');
  if (login === 'none') return 'nobody';
  if (login === 'revoked') return 'unsure';
  const renewed = login === 'renewable' ? await read<CurrentUser>('refresh-token') : undefined;
  onSignedIn?.();
  return renewed ?? read<CurrentUser>('current-user');
}

let early: Promise<Finding> | undefined;

/** Begins the first `lookUpLogin` before the app has loaded. `onSignedIn` runs once requests will be let in. */
export function lookUpLoginEarly(onSignedIn: () => void): Promise<Finding> {
  early = find(onSignedIn).catch(() => 'unsure');
  return early;
}

export function forgetEarlyLogin(): void {
  early = undefined;
}

export function lookUpLogin(): Promise<Finding> {
  return early ?? find().catch(() => 'unsure');
}
