import { useEffect, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { useRecoilValue, useSetRecoilState } from 'recoil';
import { requestEvents } from '../../apollo/request-events';
import { discardUnsentWork } from '../../apollo/unsent-work';
import { t } from '../../language/t';
import { useStableCallback } from '../../ui/hooks/use-stable-callback';
import { watchBrowserLogin } from './browser-login';
import { forgetCurrentUser } from './current-user';
import { loginEndedState, loginPromptState } from './login-prompt';
import { LOGIN_PATH } from './paths';

/** Leaves for the sign-in page. A public route takes the shell down, and the cache and the socket with it. */
export function useLeaveForLogin(): (arrival: { from?: string; problem?: string }) => void {
  const navigate = useNavigate();
  return useStableCallback((state) => {
    forgetCurrentUser();
    void navigate(LOGIN_PATH, { replace: true, state });
  });
}

/** Acts on every way in which a signed-in person's login can end. School computers are shared. */
export function useLoginWatch(userId: string): void {
  const setPrompt = useSetRecoilState(loginPromptState);
  const setEnded = useSetRecoilState(loginEndedState);
  const leave = useLeaveForLogin();

  useEffect(() => {
    let foreground = 0;
    const subscription = requestEvents.subscribe((event) => {
      if (event.type === 'started') foreground += 1;
      if (event.type === 'ended') foreground = Math.max(0, foreground - 1);
      if (event.type === 'loginRestored') {
        setPrompt('none');
        setEnded(undefined);
      }
      if (event.type === 'loginRevoked') {
        discardUnsentWork(userId);
        setEnded(event.reason);
        setPrompt('open');
      }
      if (event.type === 'loginExpired') {
        // The socket keeps trying. After "Not now", only something that the person does asks again.
        const asked = foreground > 0;
        setPrompt((current) => (current === 'putOff' && !asked ? current : 'open'));
      }
    });
    return () => {
      subscription.unsubscribe();
      setPrompt('none');
      setEnded(undefined);
    };
  }, [userId, setPrompt, setEnded]);

  useEffect(
    () =>
      watchBrowserLogin((current) => {
        if (current === userId) return;
        if (!current) discardUnsentWork(userId);
        leave({
          problem: current
            ? t('Someone else signed in from another tab.')
            : t('You signed out in another tab.'),
        });
      }),
    [userId, leave],
  );
}

/** An expired login keeps the page that is open, for what is typed there. Any other would come from the cache. */
export function useLeftExpiredPage(): boolean {
  const prompt = useRecoilValue(loginPromptState);
  const { key, pathname, search } = useLocation();
  const [openKey, setOpenKey] = useState(key);
  if (prompt === 'none' && key !== openKey) setOpenKey(key);
  const left = prompt !== 'none' && key !== openKey;

  const leave = useLeaveForLogin();
  useEffect(() => {
    if (left) leave({ from: pathname + search });
  }, [left, leave, pathname, search]);
  return left;
}
