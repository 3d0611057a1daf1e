import { useEffect, useState, type ReactElement } from 'react';
import { Outlet, useLocation, useNavigate } from 'react-router-dom';
import { useRecoilState, useRecoilValue, useSetRecoilState } from 'recoil';
import { MESSAGES, toRequestError } from '../../apollo/request-error';
import { discardUnsentWork } from '../../apollo/unsent-work';
import { t } from '../../language/t';
import { LogoLoader } from '../../ui/layout/logo';
import { authOf, authState } from './auth-state';
import { noteBrowserLogin, readBrowserLogin } from './browser-login';
import { fetchCurrentUser, forgetCurrentUser } from './current-user';
import { loginEndedState } from './login-prompt';
import { LOGIN_PATH } from './paths';
import { useLeftExpiredPage } from './use-login-watch';

/** Treats the visitor as signed out, without asking the server and without ending a login. */
export function PublicRoute(): ReactElement {
  const setAuth = useSetRecoilState(authState);
  const { pathname } = useLocation();
  useEffect(() => setAuth(authOf()), [pathname, setAuth]);
  // Another tab may have signed in or out while this one showed a public page.
  useEffect(forgetCurrentUser, []);
  return <Outlet />;
}

interface RequireLoginProps {
  children: (userId: string) => ReactElement;
}

/** Checks the user at each change of path. Whoever is not signed in is sent to sign in, and then back here. */
export function RequireLogin({ children }: RequireLoginProps): ReactElement {
  const [{ user }, setAuth] = useRecoilState(authState);
  const ended = useRecoilValue(loginEndedState);
  const leftExpiredPage = useLeftExpiredPage();
  const [failure, setFailure] = useState<unknown>();
  const { pathname, search } = useLocation();
  const navigate = useNavigate();

  useEffect(() => {
    let current = true;
    fetchCurrentUser().then(
      (found) => current && setAuth(authOf(found)),
      (error: unknown) => current && setFailure(error),
    );
    return () => void (current = false);
  }, [pathname, setAuth]);

  useEffect(() => {
    if (!failure) return;
    const { code, message } = toRequestError(failure);
    console.info(t('Nobody is signed in: {message}', { message }));
    const problem = message === MESSAGES.refreshExpired ? undefined : message;
    // The login was revoked while no tab was open to erase what its owner left here.
    const lastUserId = readBrowserLogin();
    if (code === 'LOGIN_EXPIRED' && problem && lastUserId) discardUnsentWork(lastUserId);
    void navigate(LOGIN_PATH, { replace: true, state: { from: pathname + search, problem } });
  }, [failure, navigate, pathname, search]);

  const userId = user?.id;
  useEffect(() => {
    if (userId) noteBrowserLogin(userId);
  }, [userId]);

  if (ended || leftExpiredPage) return <></>;
  return user ? children(user.id) : <LogoLoader />;
}
