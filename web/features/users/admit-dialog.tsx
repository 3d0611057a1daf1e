import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import type { Role } from '../../apollo/schema.generated';
import { t } from '../../language/t';
import { Notice } from '../../ui/feedback/notice';
import { toast } from '../../ui/feedback/toast';
import { SwitchField } from '../../ui/form/fields';
import { FormDialog } from '../../ui/form/form';
import { EmailWithProof } from './account-tags';
import { useUserAdmitMutation, type AccountFragment } from './account.generated';
import { RolesField } from './roles-field';
import { useRefetchPeople } from './use-refetch-people';

interface Values {
  roles: Role[];
  invite: boolean;
}

export function AdmitDialog({ user, onClose }: { user: AccountFragment; onClose: () => void }): ReactElement {
  const form = useForm<Values>({ defaultValues: { roles: [], invite: false } });
  const [admit] = useUserAdmitMutation();
  const refetchPeople = useRefetchPeople();

  async function submit(values: Values): Promise<void> {
    await admit({ variables: { id: user.id, ...values } });
    refetchPeople();
    toast.success(t('{user} is admitted', { user: user.name }));
  }

  return (
    <FormDialog
      title={t('Admit {user}', { user: user.name })}
      submitLabel={t('Admit')}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <EmailWithProof user={user} />
      {user.selfRegistered && !user.emailProven && (
        <>
          <Notice tone="warning" title={t('Anyone could have registered with this address')}>
            {t(
              'The link that was mailed to it has not been opened. Unless you know that they registered themselves, admit them by invitation.',
            )}
          </Notice>
          <SwitchField
            control={form.control}
            name="invite"
            label={t('Admit by invitation')}
            help={t('Clears the password, and mails the owner of the address a link to choose one.')}
          />
        </>
      )}
      <RolesField control={form.control} name="roles" label={t('Roles')} required />
    </FormDialog>
  );
}
