import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { t } from '../../language/t';
import { Notice } from '../../ui/feedback/notice';
import { LinkButton } from '../../ui/inputs/link-button';
import { AuthLayout } from './auth-layout';
import { REGISTER_PATH } from './paths';

export function RegisteredPage(): ReactElement {
  return (
    <AuthLayout
      title={t('Your account is ready')}
      lead={t(
        'We have sent you a link to confirm your email address. Your classes appear once the school has admitted you.',
      )}
      footer=""
    >
      <LinkButton intent="primary" to="/" text={t('Continue')} />
    </AuthLayout>
  );
}

export function RegistrationFailedPage(): ReactElement {
  const reason: unknown = useLocation().state;
  return (
    <AuthLayout
      title={t('Registration failed')}
      lead={t('No account was made. Try again, or ask the school for an invitation.')}
    >
      {typeof reason === 'string' && <Notice tone="danger">{reason}</Notice>}
      <LinkButton intent="primary" to={REGISTER_PATH} text={t('Try again')} />
    </AuthLayout>
  );
}
