import { Button } from '@blueprintjs/core';
import { useEffect, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useRecoilState, useRecoilValue } from 'recoil';
import { MESSAGES } from '../../apollo/request-error';
import { requestEvents } from '../../apollo/request-events';
import { Notice } from '../../ui/feedback/notice';
import { FormDialog } from '../../ui/form/form';
import { authState, useSignOut } from './auth-state';
import { EmailField, PasswordField } from './credential-fields';
import { loginPromptState } from './login-prompt';
import { useLogin, type Credentials } from './use-login';

function LoginForm({ email, onClose }: { email: string; onClose: () => void }): ReactElement {
  const form = useForm<Credentials>({ defaultValues: { email, password: '' } });
  const { control } = form;
  const login = useLogin();
  const signOut = useSignOut();

  async function submit(credentials: Credentials): Promise<void> {
    await login(credentials);
    requestEvents.next({ type: 'loginRestored' });
  }

  return (
    <FormDialog
      title="Sign in again"
      maxWidth="small"
      form={form}
      onSubmit={submit}
      onClose={onClose}
      submitLabel="Sign in"
      cancelLabel="Not now"
      actions={<Button variant="minimal" text="Sign out" onClick={signOut} />}
    >
      <Notice tone="warning" title={MESSAGES.refreshExpired}>
        Your login has ended. Sign in to carry on: what you have typed is still there.
      </Notice>
      <EmailField control={control} />
      <PasswordField control={control} autoFocus />
    </FormDialog>
  );
}

function ExpiryWatcher({ email }: { email: string }): ReactElement | null {
  const [prompt, setPrompt] = useRecoilState(loginPromptState);

  useEffect(() => {
    let foreground = 0;
    const subscription = requestEvents.subscribe(({ type }) => {
      if (type === 'started') foreground += 1;
      if (type === 'ended') foreground = Math.max(0, foreground - 1);
      if (type === 'loginRestored') setPrompt('none');
      if (type !== 'loginExpired') return;
      // The socket keeps trying. After "Not now", only something that the person does asks again.
      const asked = foreground > 0;
      setPrompt((current) => (current === 'putOff' && !asked ? current : 'open'));
    });
    return () => {
      subscription.unsubscribe();
      setPrompt('none');
    };
  }, [setPrompt]);

  if (prompt !== 'open') return null;
  const putOff = (): void => setPrompt((current) => (current === 'open' ? 'putOff' : current));
  return <LoginForm email={email} onClose={putOff} />;
}

/** Opens over the current page when a login cannot be refreshed. Someone who never had one gets the page. */
export function LoginDialog(): ReactElement | null {
  const { user } = useRecoilValue(authState);
  return user ? <ExpiryWatcher email={user.email ?? ''} /> : null;
}
