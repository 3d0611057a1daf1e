import { MESSAGES, RequestError } from '../../apollo/request-error';
import { rest } from '../../apollo/rest';
import { readBrowserLogin } from './browser-login';

/** Who is signed in, as REST spells it. Screens read the viewer from the cache instead. */
export interface CurrentUser {
  id: string;
  name: string;
  email: string | null;
  roles: readonly { value: string }[];
}

/** A browser logs each 401 as an error, so one that remembers no login first asks what cannot be refused. */
async function askWhoIsSignedIn(meanwhile?: () => void): Promise<CurrentUser> {
  if (!readBrowserLogin()) {
    const { hasCookies } = await rest<{ hasCookies: boolean }>('GET', '/api/authentication/has-cookies', {
      background: true,
    });
    if (!hasCookies) throw new RequestError(MESSAGES.refreshExpired, 'LOGIN_EXPIRED');
  }
  meanwhile?.();
  return rest<CurrentUser>('GET', '/api/authentication/current-user', { background: true });
}

let cached: Promise<CurrentUser> | undefined;

/**
 * Asks once, however many callers there are, until the answer is forgotten. A failure is not kept.
 * `meanwhile` runs as soon as a login is likely.
 */
export function fetchCurrentUser(meanwhile?: () => void): Promise<CurrentUser> {
  cached ??= askWhoIsSignedIn(meanwhile).catch((error: unknown) => {
    forgetCurrentUser();
    throw error;
  });
  return cached;
}

export function rememberCurrentUser(user: CurrentUser): void {
  cached = Promise.resolve(user);
}

export function forgetCurrentUser(): void {
  cached = undefined;
}
