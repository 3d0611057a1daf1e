import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Link, useNavigate } from 'react-router-dom';
import { rest } from '../../apollo/rest';
import { rich } from '../../language/rich';
import { t } from '../../language/t';
import { CodeField } from '../../ui/form/code-field';
import { Form } from '../../ui/form/form';
import { AuthLayout } from './auth-layout';
import { NewPasswordField } from './credential-fields';
import { explainInForm, IncompleteLink, useLinkToken } from './link-token';
import { LOGIN_PATH, RECOVERY_PATH } from './paths';
import { useLogin } from './use-login';
import { usePublicSchool } from './use-public-school';

interface Props {
  title: string;
  lead: string;
  submitLabel: string;
  asksCode?: boolean;
  onSubmit: (body: { token: string; password: string; code: string }) => Promise<void>;
}

function PasswordLinkPage({ title, lead, submitLabel, asksCode, onSubmit }: Props): ReactElement {
  const token = useLinkToken();
  const form = useForm({ defaultValues: { password: '', code: '' } });
  if (!token) return <IncompleteLink />;

  const footer = (
    <>
      {rich('Link expired? <link>Get a new one</link> or <link2>sign in</link2>', {
        link: (words) => <Link to={RECOVERY_PATH}>{words}</Link>,
        link2: (words) => <Link to={LOGIN_PATH}>{words}</Link>,
      })}
    </>
  );
  return (
    <AuthLayout title={title} lead={lead} footer={footer}>
      <Form
        form={form}
        submitLabel={submitLabel}
        onSubmit={(values) => onSubmit({ token, ...values }).catch(explainInForm)}
      >
        <NewPasswordField control={form.control} autoFocus />
        {asksCode && <CodeField control={form.control} autoFocus />}
      </Form>
    </AuthLayout>
  );
}

export function ResetPasswordPage(): ReactElement {
  const navigate = useNavigate();
  return (
    <PasswordLinkPage
      title={t('Choose a new password')}
      lead={t('This signs you out on every device.')}
      submitLabel={t('Change password')}
      onSubmit={async (body) => {
        await rest('POST', '/api/authentication/reset-password', { body, anonymous: true });
        await navigate(LOGIN_PATH, {
          replace: true,
          state: { news: t('Your password is changed. Sign in with it.') },
        });
      }}
    />
  );
}

export function InvitationPage(): ReactElement {
  const school = usePublicSchool();
  const { asksCode, login } = useLogin('/api/authentication/accept-invitation');
  const navigate = useNavigate();
  return (
    <PasswordLinkPage
      title={t('You are invited')}
      lead={
        school
          ? t('Choose a password to join {school}.', { school: school.name })
          : t('Choose a password to join your school.')
      }
      submitLabel={t('Join the school')}
      asksCode={asksCode}
      onSubmit={async (body) => {
        if (await login(body)) await navigate('/', { replace: true });
      }}
    />
  );
}
