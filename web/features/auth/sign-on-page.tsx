import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { showInPlace } from '../../apollo/request-error';
import { rest } from '../../apollo/rest';
import { readTrip } from '../../apollo/sign-on-trip';
import { t } from '../../language/t';
import { Notice } from '../../ui/feedback/notice';
import { toast } from '../../ui/feedback/toast';
import { CodeField } from '../../ui/form/code-field';
import { Form } from '../../ui/form/form';
import { LogoLoader } from '../../ui/layout/logo';
import { AuthLayout } from './auth-layout';
import { LOGIN_PATH } from './paths';
import { startSignOn } from './start-sign-on';
import { useLogin } from './use-login';

/** The provider sends the browser back here. Opened with no answer, it sets out for the provider. */
export function SignOnPage(): ReactElement {
  const answer = useLocation().search;
  const [trip] = useState(readTrip);
  const [linkProblem, setLinkProblem] = useState<string>();
  const { asksCode, login } = useLogin('/api/authentication/sign-on/finish');
  const form = useForm({ defaultValues: { code: '' } });
  const navigate = useNavigate();

  async function signIn({ code }: { code?: string }): Promise<void> {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    if (await login({ answer, code, timeZone })) await navigate(trip.returnTo, { replace: true });
  }

  async function link(): Promise<void> {
    await rest('POST', '/api/authentication/sign-on/link/finish', { body: { answer } });
    await navigate(trip.returnTo, { replace: true });
    toast.success(t('Account linked'));
  }

  async function arrive(): Promise<void> {
    try {
      if (!answer) await startSignOn('/');
      else await (trip.purpose === 'link' ? link() : signIn({}));
    } catch (error) {
      const problem = showInPlace(error).message;
      if (trip.purpose === 'link') setLinkProblem(problem);
      else await navigate(LOGIN_PATH, { replace: true, state: { from: trip.returnTo, problem } });
    }
  }

  // The provider's answer works only once.
  const hasArrived = useRef(false);
  useEffect(() => {
    if (!hasArrived.current) void arrive();
    hasArrived.current = true;
  });

  if (linkProblem) {
    return (
      <AuthLayout
        title={t('Nothing was linked')}
        footer={<Link to={trip.returnTo}>{t('Back to your profile')}</Link>}
      >
        <Notice tone="warning">{linkProblem}</Notice>
      </AuthLayout>
    );
  }
  if (!asksCode) return <LogoLoader />;
  return (
    <AuthLayout title={t('One more step')}>
      <Form form={form} onSubmit={signIn} submitLabel={t('Sign in')}>
        <CodeField control={form.control} autoFocus />
      </Form>
    </AuthLayout>
  );
}
