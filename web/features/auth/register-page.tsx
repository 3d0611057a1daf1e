import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { showInPlace } from '../../apollo/request-error';
import { t } from '../../language/t';
import { TextField } from '../../ui/form/fields';
import { language } from '../../language/current';
import { Form } from '../../ui/form/form';
import { browserTimeZone, TimeZoneField } from '../../ui/form/search-fields';
import { AuthLayout } from './auth-layout';
import { useAuthenticate } from './auth-state';
import { EmailField, NewPasswordField } from './credential-fields';
import { REGISTERED_PATH, REGISTRATION_FAILED_PATH } from './paths';
import { usePublicSchool } from './use-public-school';

export function RegisterPage(): ReactElement {
  const school = usePublicSchool();
  const authenticate = useAuthenticate();
  const navigate = useNavigate();
  const form = useForm({ defaultValues: { name: '', email: '', password: '', timeZone: browserTimeZone() } });
  const { control } = form;

  async function submit(values: object): Promise<void> {
    try {
      await authenticate('/api/users/registration', { ...values, language });
      await navigate(REGISTERED_PATH, { replace: true });
    } catch (error) {
      const failure = showInPlace(error);
      // What another try can mend stays in the form, with all that was typed.
      if (failure.transient || Object.keys(failure.fields).length > 0) throw failure;
      await navigate(REGISTRATION_FAILED_PATH, { state: failure.message });
    }
  }

  if (school && !school.registrationOpen) {
    return (
      <AuthLayout
        title={t('Registration is closed')}
        lead={t('Ask {school} to send you an invitation.', { school: school.name })}
      />
    );
  }

  return (
    <AuthLayout
      title={t('Create an account')}
      lead={t('The school will admit you as a student or a member of staff.')}
    >
      <Form form={form} onSubmit={submit} submitLabel={t('Create account')}>
        <TextField
          control={control}
          name="name"
          label={t('Full name')}
          autoComplete="name"
          required
          autoFocus
        />
        <EmailField control={control} />
        <NewPasswordField control={control} />
        <TimeZoneField
          control={control}
          name="timeZone"
          label={t('Time zone')}
          help={t('Class times are shown in it.')}
          required
        />
      </Form>
    </AuthLayout>
  );
}
