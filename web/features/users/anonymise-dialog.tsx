import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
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
    toast.success('The person is anonymised');
  }

  return (
    <FormDialog
      title={`Anonymise ${user.name}?`}
      submitLabel="Anonymise"
      danger
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <Notice tone="warning" title="This cannot be undone">
        Their name, contact details, picture, mail, messages and files are erased. Attendance and hours stay.
        What others typed about them, as in a batch’s name or a summary, stays too.
      </Notice>
      <TextField
        control={form.control}
        name="typedName"
        label="Type their name to confirm"
        validate={(typed) => (asSeen(typed) === asSeen(user.name) ? undefined : `Type ${user.name}.`)}
        autoFocus
      />
    </FormDialog>
  );
}
