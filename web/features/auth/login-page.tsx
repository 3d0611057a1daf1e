import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { rich } from '../../language/rich';
import { t } from '../../language/t';
import { Notice } from '../../ui/feedback/notice';
import { CodeField } from '../../ui/form/code-field';
import { Form } from '../../ui/form/form';
import { AuthLayout } from './auth-layout';
import { EmailField, PasswordField } from './credential-fields';
import { RECOVERY_PATH, REGISTER_PATH } from './paths';
import { startSignOn } from './start-sign-on';
import { LOGIN_ROUTE, useLogin, type Credentials } from './use-login';
import { usePublicSchool } from './use-public-school';

/** What the page that sent the visitor here has to say. */
interface Arrival {
  from?: string;
  problem?: string;
  news?: string;
}

export function LoginPage(): ReactElement {
  const { from = '/', problem, news } = (useLocation().state ?? {}) as Arrival;
  const form = useForm<Credentials>({ defaultValues: { email: '', password: '', code: '' } });
  const { control } = form;
  const school = usePublicSchool();
  const { asksCode, login } = useLogin(LOGIN_ROUTE);
  const navigate = useNavigate();

  async function submit(credentials: Credentials): Promise<void> {
    if (await login(credentials)) await navigate(from, { replace: true });
  }

  const open = school?.registrationOpen && !school.setupNeeded;
  return (
    <AuthLayout
      title={t('Sign in')}
      lead={
        school && !school.setupNeeded ? t('Welcome to {school}.', { school: school.name }) : t('Welcome.')
      }
      footer={
        open ? (
          <>
            {rich('New here? <link>Create an account</link>', {
              link: (words) => <Link to={REGISTER_PATH}>{words}</Link>,
            })}
          </>
        ) : (
          ''
        )
      }
    >
      {school?.setupNeeded && (
        <Notice title={t('This school is not set up yet')}>
          {t('Open the one-time set-up link that Classwire printed when it started.')}
        </Notice>
      )}
      {problem && <Notice tone="warning">{problem}</Notice>}
      {news && <Notice tone="success">{news}</Notice>}
      {school?.signOnName && (
        <>
          <Button
            text={t('Continue with {provider}', { provider: school.signOnName })}
            onClick={() => startSignOn(from)}
          />
          <div className="auth-or muted small">{t('or')}</div>
        </>
      )}
      <Form form={form} onSubmit={submit} submitLabel={t('Sign in')}>
        <EmailField control={control} autoFocus />
        <PasswordField control={control} />
        {asksCode && <CodeField control={control} autoFocus />}
      </Form>
      <Link className="auth-aside" to={RECOVERY_PATH}>
        {t('Forgot your password?')}
      </Link>
    </AuthLayout>
  );
}
