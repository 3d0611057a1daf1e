import { forgetEarlyViewer } from '../../apollo/early-viewer';
import { MESSAGES, RequestError } from '../../apollo/request-error';
import { rest } from '../../apollo/rest';
import { forgetEarlyLogin, lookUpLogin, type CurrentUser } from './login-lookup';

async function askWhoIsSignedIn(): Promise<CurrentUser> {
  const found = await lookUpLogin();
  if (found === 'nobody') throw new RequestError(MESSAGES.refreshExpired, 'LOGIN_EXPIRED');
  if (found !== 'unsure') return found;
  return rest<CurrentUser>('GET', '/api/authentication/current-user', { background: true });
}

let cached: Promise<CurrentUser> | undefined;

/** Asks once, however many callers there are, until the answer is forgotten. A failure is not kept. */
export function fetchCurrentUser(): Promise<CurrentUser> {
  cached ??= askWhoIsSignedIn().catch((error: unknown) => {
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
  forgetEarlyLogin();
  forgetEarlyViewer();
}
