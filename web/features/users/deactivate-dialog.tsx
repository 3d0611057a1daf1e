import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { t } from '../../language/t';
import { toast } from '../../ui/feedback/toast';
import { FormDialog } from '../../ui/form/form';
import { useUserDeactivateMutation, type AccountFragment } from './account.generated';
import { LastDayField } from './last-day-field';
import { useRefetchPeople } from './use-refetch-people';

interface Values {
  lastDay: string;
}

export function DeactivateDialog({
  user,
  onClose,
}: {
  user: AccountFragment;
  onClose: () => void;
}): ReactElement {
  const form = useForm<Values>({ defaultValues: { lastDay: '' } });
  const [deactivate] = useUserDeactivateMutation();
  const refetchPeople = useRefetchPeople();
  const isStudent = user.roles.includes('STUDENT');

  async function submit({ lastDay }: Values): Promise<void> {
    await deactivate({ variables: { id: user.id, lastDay: lastDay || null } });
    refetchPeople();
    toast.success(t('{user} is deactivated', { user: user.name }));
  }

  return (
    <FormDialog
      title={t('Deactivate {user}?', { user: user.name })}
      submitLabel={t('Deactivate')}
      danger
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <p>
        {isStudent
          ? t(
              'They are signed out and cannot sign in. Their history stays, and you can reactivate them. They leave their batches, and would have to be enrolled again.',
            )
          : t(
              'They are signed out and cannot sign in. Their history stays, and you can reactivate them. Meetings that they were to teach will need cover.',
            )}
      </p>
      {isStudent && <LastDayField control={form.control} name="lastDay" />}
    </FormDialog>
  );
}
