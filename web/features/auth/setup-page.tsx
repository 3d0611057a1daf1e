import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { t } from '../../language/t';
import { TextField } from '../../ui/form/fields';
import { Form } from '../../ui/form/form';
import { browserTimeZone, TimeZoneField } from '../../ui/form/search-fields';
import { AuthLayout } from './auth-layout';
import { useAuthenticate } from './auth-state';
import { EmailField, NewPasswordField } from './credential-fields';
import { explainInForm, IncompleteLink, useLinkToken } from './link-token';
import { usePublicSchool } from './use-public-school';

export function SetupPage(): ReactElement {
  const token = useLinkToken();
  const school = usePublicSchool();
  const authenticate = useAuthenticate();
  const navigate = useNavigate();
  const form = useForm({
    defaultValues: { schoolName: '', timeZone: browserTimeZone(), name: '', email: '', password: '' },
  });
  const { control } = form;

  async function submit(values: object): Promise<void> {
    await authenticate('/api/authentication/setup', { ...values, token }).catch(explainInForm);
    await navigate('/', { replace: true });
  }

  if (school && !school.setupNeeded) {
    return (
      <AuthLayout
        title={t('Already set up')}
        lead={t('{school} has its first admin, so this link is spent.', { school: school.name })}
      />
    );
  }
  if (!token) return <IncompleteLink />;

  return (
    <AuthLayout
      title={t('Set up your school')}
      lead={t('Name the school, and make your own account: its root admin.')}
      footer=""
    >
      <Form form={form} onSubmit={submit} submitLabel={t('Create the school')}>
        <TextField control={control} name="schoolName" label={t('School name')} required autoFocus />
        <TimeZoneField
          control={control}
          name="timeZone"
          label={t('Time zone')}
          help={t('Reports count days in this zone. Each person sees times in their own.')}
          required
        />
        <TextField control={control} name="name" label={t('Your name')} autoComplete="name" required />
        <EmailField control={control} />
        <NewPasswordField control={control} />
      </Form>
    </AuthLayout>
  );
}
