import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Link, useNavigate } from 'react-router-dom';
import { rest } from '../../apollo/rest';
import { Form } from '../../ui/form/form';
import { AuthLayout } from './auth-layout';
import { useAuthenticate } from './auth-state';
import { NewPasswordField } from './credential-fields';
import { explainInForm, IncompleteLink, useLinkToken } from './link-token';
import { LOGIN_PATH, RECOVERY_PATH } from './paths';
import { usePublicSchool } from './use-public-school';

interface Props {
  title: string;
  lead: string;
  submitLabel: string;
  onSubmit: (body: { token: string; password: string }) => Promise<void>;
}

function PasswordLinkPage({ title, lead, submitLabel, onSubmit }: Props): ReactElement {
  const token = useLinkToken();
  const form = useForm({ defaultValues: { password: '' } });
  if (!token) return <IncompleteLink />;

  const footer = (
    <>
      Link expired? <Link to={RECOVERY_PATH}>Get a new one</Link> or <Link to={LOGIN_PATH}>sign in</Link>
    </>
  );
  return (
    <AuthLayout title={title} lead={lead} footer={footer}>
      <Form
        form={form}
        submitLabel={submitLabel}
        onSubmit={({ password }) => onSubmit({ token, password }).catch(explainInForm)}
      >
        <NewPasswordField control={form.control} autoFocus />
      </Form>
    </AuthLayout>
  );
}

export function ResetPasswordPage(): ReactElement {
  const navigate = useNavigate();
  return (
    <PasswordLinkPage
      title="Choose a new password"
      lead="This signs you out on every device."
      submitLabel="Change password"
      onSubmit={async (body) => {
        await rest('POST', '/api/authentication/reset-password', { body, anonymous: true });
        await navigate(LOGIN_PATH, {
          replace: true,
          state: { news: 'Your password is changed. Sign in with it.' },
        });
      }}
    />
  );
}

export function InvitationPage(): ReactElement {
  const school = usePublicSchool();
  const authenticate = useAuthenticate();
  const navigate = useNavigate();
  return (
    <PasswordLinkPage
      title="You are invited"
      lead={`Choose a password to join ${school?.name ?? 'your school'}.`}
      submitLabel="Join the school"
      onSubmit={async (body) => {
        await authenticate('/api/authentication/accept-invitation', body);
        await navigate('/', { replace: true });
      }}
    />
  );
}
