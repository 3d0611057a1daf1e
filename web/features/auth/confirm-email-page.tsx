import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { rest } from '../../apollo/rest';
import { Form } from '../../ui/form/form';
import { LinkButton } from '../../ui/link-button';
import { AuthLayout } from './auth-layout';
import { explainInForm, IncompleteLink, useLinkToken } from './link-token';

/** It waits for a click: mail scanners open links, and must not vouch for an account that a stranger made. */
export function ConfirmEmailPage(): ReactElement {
  const token = useLinkToken();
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
      <AuthLayout title="Your address is confirmed" footer="">
        <LinkButton intent="primary" to="/" text="Continue" />
      </AuthLayout>
    );
  }
  return (
    <AuthLayout title="Confirm your address" lead="Confirm it only if you made this account yourself.">
      <Form form={form} onSubmit={confirm} submitLabel="Confirm" />
    </AuthLayout>
  );
}
