import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Link } from 'react-router-dom';
import { rest } from '../../apollo/rest';
import { t } from '../../language/t';
import { Form } from '../../ui/form/form';
import { AuthLayout } from './auth-layout';
import { explainInForm, IncompleteLink, useLinkToken } from './link-token';

/** Where a mail's unsubscribe link leads. It needs no login, and waits for a click, since mail scanners open links too. */
export function UnsubscribePage(): ReactElement {
  const token = useLinkToken();
  const form = useForm();
  const [stoppedKind, setStoppedKind] = useState<string>();
  if (!token) return <IncompleteLink />;

  const path = `/api/notifications/unsubscribe/${encodeURIComponent(token)}`;
  async function unsubscribe(): Promise<void> {
    const { label } = await rest<{ label: string }>('POST', path, { anonymous: true }).catch(explainInForm);
    setStoppedKind(label);
  }

  const footer = <Link to="/notifications/settings">{t('All notification settings')}</Link>;
  if (stoppedKind) {
    return (
      <AuthLayout
        title={t('You are unsubscribed')}
        lead={t('No more mail for: {stoppedKind}.', { stoppedKind })}
        footer={footer}
      />
    );
  }
  return (
    <AuthLayout
      title={t('Unsubscribe')}
      lead={t('This stops mail of the kind that brought you here, and no other.')}
      footer={footer}
    >
      <Form form={form} onSubmit={unsubscribe} submitLabel={t('Unsubscribe')} />
    </AuthLayout>
  );
}
