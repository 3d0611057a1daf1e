import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Link, useLocation } from 'react-router-dom';
import { rest } from '../../apollo/rest';
import { t } from '../../language/t';
import { Form } from '../../ui/form/form';
import { LinkButton } from '../../ui/inputs/link-button';
import { AuthLayout } from './auth-layout';
import { explainInForm, IncompleteLink, useLinkToken } from './link-token';
import { LOGIN_PATH } from './paths';

/** It waits for a click, since mail scanners open links too. */
export function ConfirmEmailPage(): ReactElement {
  const token = useLinkToken();
  const { pathname, search } = useLocation();
  const form = useForm();
  const [confirmed, setConfirmed] = useState(false);

  async function confirm(): Promise<void> {
    await rest('POST', '/api/authentication/confirm-email', { body: { token }, anonymous: true }).catch(
      explainInForm,
    );
    setConfirmed(true);
  }

  if (!token) return <IncompleteLink />;
  if (confirmed) {
    return (
      <AuthLayout title={t('Your address is confirmed')} footer="">
        <LinkButton intent="primary" to="/" text={t('Continue')} />
      </AuthLayout>
    );
  }
  return (
    <AuthLayout
      title={t('Confirm your address')}
      lead={t('This works in a browser that is signed in to the account.')}
      footer={
        <Link to={LOGIN_PATH} state={{ from: pathname + search }}>
          {t('Sign in first')}
        </Link>
      }
    >
      <Form form={form} onSubmit={confirm} submitLabel={t('Confirm')} />
    </AuthLayout>
  );
}
