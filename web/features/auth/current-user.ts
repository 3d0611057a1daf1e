import { rest } from '../../apollo/rest';

/** Who is signed in, as REST spells it. Screens read the viewer from the cache instead. */
export interface CurrentUser {
  id: string;
  name: string;
  email: string | null;
  roles: readonly { value: string }[];
}

let cached: Promise<CurrentUser> | undefined;

/** Asks once, however many callers there are, until the answer is forgotten. A failure is not kept. */
export function fetchCurrentUser(): Promise<CurrentUser> {
  cached ??= rest<CurrentUser>('GET', '/api/authentication/current-user', { background: true }).catch(
    (error: unknown) => {
      forgetCurrentUser();
      throw error;
    },
  );
  return cached;
}

export function rememberCurrentUser(user: CurrentUser): void {
  cached = Promise.resolve(user);
}

export function forgetCurrentUser(): void {
  cached = undefined;
}
