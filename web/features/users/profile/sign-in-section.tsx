import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { rest } from '../../../apollo/rest';
import { t } from '../../../language/t';
import { Notice } from '../../../ui/feedback/notice';
import { toast } from '../../../ui/feedback/toast';
import { TextField } from '../../../ui/form/fields';
import { FormDialog } from '../../../ui/form/form';
import { Section } from '../../../ui/layout/page';
import { EmailWithProof } from '../account-tags';
import type { AccountFragment } from '../account.generated';
import { OwnMethods } from '../sign-in/own-methods';
import { CURRENT_PASSWORD } from '../sign-in/proof-dialog';
import {
  useEmailConfirmationSendMutation,
  usePasswordChangeMutation,
  type EmailConfirmationSendMutationVariables,
  type PasswordChangeMutationVariables,
} from './sign-in-section.generated';

function PasswordDialog({ onClose }: { onClose: () => void }): ReactElement {
  const form = useForm({ defaultValues: { currentPassword: '', newPassword: '' } });
  const [change] = usePasswordChangeMutation({ fetchPolicy: 'no-cache' });

  async function submit(variables: PasswordChangeMutationVariables): Promise<void> {
    await change({ variables });
    toast.success(t('Password changed'));
  }

  return (
    <FormDialog
      title={t('Change password')}
      submitLabel={t('Change password')}
      maxWidth="small"
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField control={form.control} {...CURRENT_PASSWORD} autoFocus />
      <TextField
        control={form.control}
        name="newPassword"
        label={t('New password')}
        type="password"
        autoComplete="new-password"
        help={t('At least 10 characters. Your other devices will be signed out.')}
        required
      />
    </FormDialog>
  );
}

interface EmailDialogProps {
  email: string;
  onSent: (message?: string) => void;
  onClose: () => void;
}

function EmailDialog({ email, onSent, onClose }: EmailDialogProps): ReactElement {
  const form = useForm({ defaultValues: { email, currentPassword: '' } });
  const [send] = useEmailConfirmationSendMutation({ fetchPolicy: 'no-cache' });

  async function submit(variables: EmailConfirmationSendMutationVariables): Promise<void> {
    onSent((await send({ variables })).data?.emailConfirmationSend);
  }

  return (
    <FormDialog
      title={t('Email address')}
      submitLabel={t('Send link')}
      maxWidth="small"
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField
        control={form.control}
        name="email"
        label={t('Email')}
        type="email"
        help={t('It counts once you open the link that is mailed to it.')}
        required
        autoFocus
      />
      <TextField control={form.control} {...CURRENT_PASSWORD} />
    </FormDialog>
  );
}

export function SignInSection({ user }: { user: AccountFragment }): ReactElement {
  const [dialog, setDialog] = useState<'password' | 'email'>();
  const [sent, setSent] = useState<string>();
  const close = (): void => setDialog(undefined);

  async function mailPasswordLink(): Promise<void> {
    await rest('POST', '/api/authentication/password-recovery', {
      body: { email: user.email },
      anonymous: true,
    });
    setSent(t('A link to choose a password is on its way to your address.'));
  }

  return (
    <Section title={t('Signing in')}>
      <div className="row spread">
        <EmailWithProof user={user} />
        {user.hasPassword ? (
          <div className="row">
            <Button
              text={user.emailProven ? t('Change email') : t('Confirm or change email')}
              onClick={() => setDialog('email')}
            />
            <Button text={t('Change password')} onClick={() => setDialog('password')} />
          </div>
        ) : (
          <Button text={t('Set a password')} onClick={mailPasswordLink} />
        )}
      </div>
      {sent && <Notice tone="success">{sent}</Notice>}
      <OwnMethods id={user.id} />
      {dialog === 'password' && <PasswordDialog onClose={close} />}
      {dialog === 'email' && <EmailDialog email={user.email ?? ''} onSent={setSent} onClose={close} />}
    </Section>
  );
}
