import { Button } from '@blueprintjs/core';
import { useEffect, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { atom, useRecoilState } from 'recoil';
import { requestEvents } from '../apollo/request-events';
import { LOGIN_PATH } from '../features/auth/paths';
import { t } from '../language/t';
import { Dialog } from '../ui/dialogs/dialog';
import { toast } from '../ui/feedback/toast';

const NO_ERROR = { openDialog: false, title: '', message: '', showLogin: false };

const errorState = atom({
  key: 'error',
  default: NO_ERROR,
  effects: [
    ({ setSelf }) => {
      const subscription = requestEvents.subscribe((event) => {
        if (event.type !== 'failed') return;
        const { message, code } = event.error;
        toast.error(message);
        // Still refused after a refresh that worked: only a new login can help.
        setSelf({ openDialog: true, title: t('Error'), message, showLogin: code === 'UNAUTHENTICATED' });
      });
      return () => subscription.unsubscribe();
    },
  ],
});

export function ErrorDialog(): ReactElement | null {
  const [{ openDialog, title, message, showLogin }, setError] = useRecoilState(errorState);
  const navigate = useNavigate();

  useEffect(() => {
    if (!showLogin) return;
    void navigate(LOGIN_PATH);
    setError((error) => ({ ...error, showLogin: false }));
  }, [showLogin, navigate, setError]);

  if (!openDialog) return null;
  const close = (): void => setError(NO_ERROR);
  return (
    <Dialog
      role="alertdialog"
      title={title}
      maxWidth="small"
      onClose={close}
      footer={<Button intent="primary" text={t('OK')} autoFocus onClick={close} />}
    >
      <p className="prose">{message}</p>
    </Dialog>
  );
}
