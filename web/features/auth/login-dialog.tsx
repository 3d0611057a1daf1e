import { Button } from '@blueprintjs/core';
import { useEffect, useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useRecoilValue } from 'recoil';
import { MESSAGES } from '../../apollo/request-error';
import { requestEvents } from '../../apollo/request-events';
import { FormDialog } from '../../ui/form/form';
import { Notice } from '../../ui/notice';
import { authState, useSignOut } from './auth-state';
import { EmailField, PasswordField } from './credential-fields';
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
  const [expired, setExpired] = useState(false);
  useEffect(() => {
    const subscription = requestEvents.subscribe(({ type }) => type === 'loginExpired' && setExpired(true));
    return () => subscription.unsubscribe();
  }, []);
  return expired ? <LoginForm email={email} onClose={() => setExpired(false)} /> : null;
}

/** Opens over the current page when a login cannot be refreshed. Someone who never had one gets the page. */
export function LoginDialog(): ReactElement | null {
  const { user } = useRecoilValue(authState);
  return user ? <ExpiryWatcher email={user.email ?? ''} /> : null;
}
