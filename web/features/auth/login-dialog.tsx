import { AnchorButton, Button } from '@blueprintjs/core';
import { useEffect, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Link } from 'react-router-dom';
import { useRecoilState, useRecoilValue } from 'recoil';
import { MESSAGES } from '../../apollo/request-error';
import { requestEvents } from '../../apollo/request-events';
import { SIGN_ON_PATH } from '../../apollo/sign-on-trip';
import { t } from '../../language/t';
import { Dialog } from '../../ui/dialogs/dialog';
import { Notice } from '../../ui/feedback/notice';
import { CodeField } from '../../ui/form/code-field';
import { Form, SubmitButton } from '../../ui/form/form';
import { authState, useSignOut } from './auth-state';
import { watchSignIns } from './browser-login';
import { EmailField, PasswordField } from './credential-fields';
import type { CurrentUser } from './login-lookup';
import { loginEndedState, loginPromptState } from './login-prompt';
import { RECOVERY_PATH } from './paths';
import { LOGIN_ROUTE, useLogin, type Credentials } from './use-login';
import { useLeaveForLogin, useLoginWatch } from './use-login-watch';
import { usePublicSchool } from './use-public-school';

const FORM_ID = 'sign-in-again';

interface LoginFormProps {
  email: string;
  /** Why the login was ended. With none, it has only expired. */
  reason: string | undefined;
  onPutOff: () => void;
}

function LoginForm({ email, reason, onPutOff }: LoginFormProps): ReactElement {
  const form = useForm<Credentials>({ defaultValues: { email, password: '', code: '' } });
  const { control } = form;
  const { asksCode, login } = useLogin(LOGIN_ROUTE);
  const provider = usePublicSchool()?.signOnName;
  const signOut = useSignOut();

  async function submit(credentials: Credentials): Promise<void> {
    if (await login(credentials)) requestEvents.next({ type: 'loginRestored' });
  }

  const footer = (
    <>
      <Button variant="minimal" text={t('Sign out')} onClick={signOut} />
      <Button text={t('Not now')} onClick={onPutOff} />
      <SubmitButton form={form} formId={FORM_ID} text={t('Sign in')} />
    </>
  );
  return (
    <Dialog title={t('Sign in again')} maxWidth="small" ignoreOutsideClick footer={footer} onClose={onPutOff}>
      <Form id={FORM_ID} form={form} onSubmit={submit}>
        <Notice tone="warning" title={reason ? t('You are signed out') : MESSAGES.refreshExpired}>
          {reason ?? t('Your login has ended. Sign in to carry on: what you have typed is still there.')}
        </Notice>
        {/* In a new tab, so that this one keeps what is typed. */}
        {provider && (
          <AnchorButton
            text={t('Continue with {provider} in a new tab', { provider })}
            href={SIGN_ON_PATH}
            target="_blank"
          />
        )}
        <EmailField control={control} />
        <PasswordField control={control} autoFocus />
        {asksCode && <CodeField control={control} autoFocus />}
        <Link to={RECOVERY_PATH}>{t('Forgot your password?')}</Link>
      </Form>
    </Dialog>
  );
}

function LoginPrompt({ user }: { user: CurrentUser }): ReactElement | null {
  const [prompt, setPrompt] = useRecoilState(loginPromptState);
  const reason = useRecoilValue(loginEndedState);
  const leave = useLeaveForLogin();
  useLoginWatch(user.id);
  useEffect(() => {
    if (prompt !== 'none') return watchSignIns(user.id, () => requestEvents.next({ type: 'loginRestored' }));
  }, [prompt, user.id]);

  if (prompt !== 'open') return null;
  const putOff = (): void => (reason ? leave({ problem: reason }) : setPrompt('putOff'));
  return <LoginForm email={user.email ?? ''} reason={reason} onPutOff={putOff} />;
}

/** Opens when a login cannot be refreshed. Someone who never had one gets the sign-in page. */
export function LoginDialog(): ReactElement | null {
  const { user } = useRecoilValue(authState);
  return user ? <LoginPrompt user={user} /> : null;
}
