import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { rest } from '../../apollo/rest';
import { t } from '../../language/t';
import { Form } from '../../ui/form/form';
import { AuthLayout } from './auth-layout';
import { EmailField } from './credential-fields';

export function RecoveryPage(): ReactElement {
  const form = useForm({ defaultValues: { email: '' } });
  const [answer, setAnswer] = useState<{ message: string }>();

  async function submit(body: { email: string }): Promise<void> {
    setAnswer(await rest('POST', '/api/authentication/password-recovery', { body, anonymous: true }));
  }

  if (answer) {
    return <AuthLayout title={t('Check your mail')} lead={<span role="alert">{answer.message}</span>} />;
  }

  return (
    <AuthLayout title={t('Forgot your password?')} lead={t('We will send you a link to choose a new one.')}>
      <Form form={form} onSubmit={submit} submitLabel={t('Send the link')}>
        <EmailField control={form.control} autoFocus />
      </Form>
    </AuthLayout>
  );
}
