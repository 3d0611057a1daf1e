import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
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
        title="Already set up"
        lead={`${school.name} has its first admin, so this link is spent.`}
      />
    );
  }
  if (!token) return <IncompleteLink />;

  return (
    <AuthLayout
      title="Set up your school"
      lead="Name the school, and make your own account: its root admin."
      footer=""
    >
      <Form form={form} onSubmit={submit} submitLabel="Create the school">
        <TextField control={control} name="schoolName" label="School name" required autoFocus />
        <TimeZoneField
          control={control}
          name="timeZone"
          label="Time zone"
          help="Reports count days in this zone. Each person sees times in their own."
          required
        />
        <TextField control={control} name="name" label="Your name" autoComplete="name" required />
        <EmailField control={control} />
        <NewPasswordField control={control} />
      </Form>
    </AuthLayout>
  );
}
