import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { t } from '../../language/t';
import { useRefetch } from '../../live/hooks';
import { Notice } from '../../ui/feedback/notice';
import { toast } from '../../ui/feedback/toast';
import { TextField } from '../../ui/form/fields';
import { FormDialog } from '../../ui/form/form';
import { useUserAnonymiseMutation, type AccountFragment } from './account.generated';

interface Props {
  user: AccountFragment;
  onClose: () => void;
}

/** A page shows several spaces as one and hides direction marks, so nobody can be asked to type them. */
function asSeen(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}

export function AnonymiseDialog({ user, onClose }: Props): ReactElement {
  const form = useForm({ defaultValues: { typedName: '' } });
  const [anonymise] = useUserAnonymiseMutation({ variables: { id: user.id } });
  const refetch = useRefetch();

  async function submit(): Promise<void> {
    await anonymise();
    refetch('*');
    toast.success(t('The person is anonymised'));
  }

  return (
    <FormDialog
      title={t('Anonymise {user}?', { user: user.name })}
      submitLabel={t('Anonymise')}
      danger
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <Notice tone="warning" title={t('This cannot be undone')}>
        {t(
          'Their name, contact details, picture, mail, messages and files are erased. Attendance and hours stay. What others typed about them, as in a batch’s name or a summary, stays too.',
        )}
      </Notice>
      <TextField
        control={form.control}
        name="typedName"
        label={t('Type their name to confirm')}
        validate={(typed) =>
          asSeen(typed) === asSeen(user.name) ? undefined : t('Type {user}.', { user: user.name })
        }
        autoFocus
      />
    </FormDialog>
  );
}
