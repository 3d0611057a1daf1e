import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { showInPlace } from '../../../apollo/request-error';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { TextField } from '../../../ui/form/fields';
import { FormDialog } from '../../../ui/form/form';
import { MembersField } from './members-field';
import { useGroupCreateMutation } from './threads.generated';

interface Values {
  name: string;
  memberIds: string[];
}

export function NewGroupDialog({ onClose }: { onClose: () => void }): ReactElement {
  const form = useForm<Values>({ defaultValues: { name: '', memberIds: [] } });
  const [create] = useGroupCreateMutation();
  const navigate = useNavigate();

  async function submit(variables: Values): Promise<void> {
    const { data } = await create({ variables }).catch((error: unknown) => {
      throw showInPlace(error);
    });
    if (data) await navigate(`/chat/${data.groupCreate.id}`);
  }

  return (
    <FormDialog
      title={t('New group')}
      submitLabel={t('Create')}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField control={form.control} name="name" label={t('Name')} required autoFocus />
      <MembersField control={form.control} name="memberIds" label={t('Members')} required />
      {useViewer().can('TIMETABLE_MANAGE') && (
        <span className="muted small">
          {t(
            "For a whole batch, use Group chat on the batch's page. That group follows the roster by itself.",
          )}
        </span>
      )}
    </FormDialog>
  );
}
