import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { Notice } from '../../ui/feedback/notice';
import { Form } from '../../ui/form/form';
import { AuthLayout } from './auth-layout';
import { EmailField, PasswordField } from './credential-fields';
import { RECOVERY_PATH, REGISTER_PATH } from './paths';
import { useLogin, type Credentials } from './use-login';
import { usePublicSchool } from './use-public-school';

/** What the page that sent the visitor here has to say. */
interface Arrival {
  from?: string;
  problem?: string;
  news?: string;
}

export function LoginPage(): ReactElement {
  const { from = '/', problem, news } = (useLocation().state ?? {}) as Arrival;
  const form = useForm<Credentials>({ defaultValues: { email: '', password: '' } });
  const { control } = form;
  const school = usePublicSchool();
  const login = useLogin();
  const navigate = useNavigate();

  async function submit(credentials: Credentials): Promise<void> {
    await login(credentials);
    await navigate(from, { replace: true });
  }

  const open = school?.registrationOpen && !school.setupNeeded;
  return (
    <AuthLayout
      title="Sign in"
      lead={school && !school.setupNeeded ? `Welcome to ${school.name}.` : 'Welcome.'}
      footer={
        open ? (
          <>
            New here? <Link to={REGISTER_PATH}>Create an account</Link>
          </>
        ) : (
          ''
        )
      }
    >
      {school?.setupNeeded && (
        <Notice title="This school is not set up yet">
          Open the one-time set-up link that Classwire printed when it started.
        </Notice>
      )}
      {problem && <Notice tone="warning">{problem}</Notice>}
      {news && <Notice tone="success">{news}</Notice>}
      <Form form={form} onSubmit={submit} submitLabel="Sign in">
        <EmailField control={control} autoFocus />
        <PasswordField control={control} />
      </Form>
      <Link className="auth-aside" to={RECOVERY_PATH}>
        Forgot your password?
      </Link>
    </AuthLayout>
  );
}
