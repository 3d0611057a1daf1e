import { useEffect } from 'react';
import { useRecoilValue } from 'recoil';
import { authState } from '../features/auth/auth-state';
import { loginEndedState } from '../features/auth/login-prompt';
import { useWithdrawQuestion } from '../ui/dialogs/confirm';
import { dismissToasts } from '../ui/feedback/toast';

/** Toasts and questions name people, and lie outside the shell, so they must be taken down with it. */
export function useClearOverlays(): void {
  const userId = useRecoilValue(authState).user?.id;
  const ended = useRecoilValue(loginEndedState);
  const withdrawQuestion = useWithdrawQuestion();

  useEffect(() => {
    if (!userId || ended) return;
    return () => {
      dismissToasts();
      withdrawQuestion();
    };
  }, [userId, ended, withdrawQuestion]);
}
