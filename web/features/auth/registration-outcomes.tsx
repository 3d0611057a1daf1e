import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { Notice } from '../../ui/feedback/notice';
import { LinkButton } from '../../ui/inputs/link-button';
import { AuthLayout } from './auth-layout';
import { REGISTER_PATH } from './paths';

export function RegisteredPage(): ReactElement {
  return (
    <AuthLayout
      title="Your account is ready"
      lead="We have sent you a link to confirm your email address. Your classes appear once the school has admitted you."
      footer=""
    >
      <LinkButton intent="primary" to="/" text="Continue" />
    </AuthLayout>
  );
}

export function RegistrationFailedPage(): ReactElement {
  const reason: unknown = useLocation().state;
  return (
    <AuthLayout
      title="Registration failed"
      lead="No account was made. Try again, or ask the school for an invitation."
    >
      {typeof reason === 'string' && <Notice tone="danger">{reason}</Notice>}
      <LinkButton intent="primary" to={REGISTER_PATH} text="Try again" />
    </AuthLayout>
  );
}
