import { useCallback } from 'react';
import { useNavigate } from 'react-router-dom';
import { atom, useRecoilValue, useSetRecoilState } from 'recoil';
import { rest } from '../../apollo/rest';
import { discardUnsentWork, hasUnsentWork } from '../../apollo/unsent-work';
import { t } from '../../language/t';
import { useConfirm } from '../../ui/dialogs/confirm';
import { announceSignIn, noteBrowserLogin } from './browser-login';
import { forgetCurrentUser, rememberCurrentUser } from './current-user';
import type { CurrentUser } from './login-lookup';
import { LOGIN_PATH } from './paths';

/* eslint-disable languages/no-bare-text -- the api's names for the roles */
const AUTHORITIES = [
  'Guest',
  'Student',
  'Teacher',
  'Super_teacher',
  'Coordinator',
  'Academic_head',
  'Accountant',
  'Admin',
  'Root_admin',
] as const;
/* eslint-enable languages/no-bare-text */

interface AuthState {
  initialised: boolean;
  authenticated: boolean;
  user: CurrentUser | undefined;
  authorities: readonly (typeof AUTHORITIES)[number][];
}

/** The state once it is known who is there: this user, or nobody. */
export function authOf(user?: CurrentUser): AuthState {
  const held = ['guest', ...(user?.roles ?? []).map((role) => role.value.toLowerCase())];
  return {
    initialised: true,
    authenticated: user !== undefined,
    user,
    authorities: AUTHORITIES.filter((authority) => held.includes(authority.toLowerCase())),
  };
}

export const authState = atom<AuthState>({ key: 'auth', default: { ...authOf(), initialised: false } });

/** Posts to a path that sets the cookies and answers with the user: signing in, registering, setting up. */
export function useAuthenticate(): (path: string, body: object) => Promise<void> {
  const setAuth = useSetRecoilState(authState);
  return useCallback(
    async (path, body) => {
      const user = await rest<CurrentUser>('POST', path, { body, anonymous: true });
      rememberCurrentUser(user);
      noteBrowserLogin(user.id);
      announceSignIn(user.id);
      setAuth(authOf(user));
    },
    [setAuth],
  );
}

const DISCARD_UNSENT_WORK = {
  title: t('Sign out and lose what you have not sent?'),
  message: t(
    'This browser holds a message or a summary of yours that has not been sent. Signing out erases it, so that the next person here cannot read it.',
  ),
  confirmLabel: t('Erase and sign out'),
  danger: true,
};

export function useSignOut(): () => void {
  const navigate = useNavigate();
  const confirm = useConfirm();
  const { user } = useRecoilValue(authState);

  async function signOut(): Promise<void> {
    if (user && hasUnsentWork(user.id) && !(await confirm(DISCARD_UNSENT_WORK))) return;
    await rest('GET', '/api/authentication/logout', { anonymous: true });
    if (user) discardUnsentWork(user.id);
    noteBrowserLogin(undefined);
    forgetCurrentUser();
    // A public route clears the user, and takes the cache and the socket down with the shell.
    await navigate(LOGIN_PATH);
  }

  // If it fails the login stands, and the error dialog has said why.
  return () => void signOut().catch(() => {});
}
