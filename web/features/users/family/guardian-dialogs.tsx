import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { BACKGROUND } from '../../../apollo/request-link';
import { isStaff } from '../../../apollo/roles';
import type { GuardianInput } from '../../../apollo/schema.generated';
import { useViewer } from '../../../apollo/viewer';
import type { PersonSectionProps } from '../../../feature';
import { t } from '../../../language/t';
import { toast } from '../../../ui/feedback/toast';
import { SwitchField, TextField } from '../../../ui/form/fields';
import { FormDialog } from '../../../ui/form/form';
import { SearchSelectField, TimeZoneField } from '../../../ui/form/search-fields';
import type { Choice } from '../../../ui/inputs/choice';
import { useRefetchPeople } from '../use-refetch-people';
import { useGuardianAddMutation, useGuardianChoicesQuery, useGuardianLinkMutation } from './family.generated';

interface Props {
  student: PersonSectionProps['person'];
  onClose: () => void;
}

const PAYS = {
  name: 'pays',
  label: t('Pays the invoices'),
  help: t('In place of whoever pays now.'),
} as const;

export function AddGuardianDialog({ student, onClose }: Props): ReactElement {
  const form = useForm({
    defaultValues: { name: '', email: '', phone: '', timeZone: student.timeZone, pays: false, invite: true },
  });
  const { control } = form;
  const [add] = useGuardianAddMutation();
  const refetchPeople = useRefetchPeople();

  async function submit({ pays, ...details }: GuardianInput): Promise<void> {
    // An untouched switch must not stop someone paying who is already linked.
    const input = { ...details, pays: pays || null };
    const { data } = await add({ variables: { studentId: student.id, input } });
    refetchPeople();
    if (data) {
      toast.success(
        t('{guardian} is a guardian of {student}', {
          guardian: data.guardianAdd.guardian.name,
          student: student.name,
        }),
      );
    }
  }

  return (
    <FormDialog
      title={t('Add guardian')}
      submitLabel={t('Add')}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField control={control} name="name" label={t('Name')} required autoFocus />
      <TextField
        control={control}
        name="email"
        label={t('Email')}
        type="email"
        help={t('If someone already has this address, such as a sibling’s parent, they are linked.')}
        required
      />
      <div className="field-row">
        <TextField control={control} name="phone" label={t('Phone')} type="tel" />
        <TimeZoneField control={control} name="timeZone" label={t('Time zone')} required />
      </div>
      <SwitchField control={control} {...PAYS} />
      <SwitchField control={control} name="invite" label={t('Mail an invitation')} />
    </FormDialog>
  );
}

/** Never a student, and staff only for an admin. */
function useGuardianChoices(): { options: Choice[]; onSearch: (text: string) => void } {
  const mayLinkStaff = useViewer().can('SCHOOL_ADMINISTER');
  const [search, onSearch] = useState('');
  const { data, previousData } = useGuardianChoicesQuery({ variables: { search }, context: BACKGROUND });
  const people = (data ?? previousData)?.users.nodes ?? [];
  const options = people
    .filter((person) => !person.roles.includes('STUDENT') && (mayLinkStaff || !isStaff(person)))
    .map(({ id, name, email }) => ({ value: id, label: name, hint: email ?? undefined }));
  return { options, onSearch };
}

export function LinkGuardianDialog({ student, onClose }: Props): ReactElement {
  const form = useForm({ defaultValues: { guardianId: '', pays: false } });
  const choices = useGuardianChoices();
  const [link] = useGuardianLinkMutation();
  const refetchPeople = useRefetchPeople();

  async function submit({ guardianId, pays }: { guardianId: string; pays: boolean }): Promise<void> {
    const { data } = await link({ variables: { studentId: student.id, guardianId, pays: pays || null } });
    refetchPeople();
    if (data) {
      toast.success(
        t('{guardian} is a guardian of {student}', {
          guardian: data.guardianLink.guardian.name,
          student: student.name,
        }),
      );
    }
  }

  return (
    <FormDialog
      title={t('Link a guardian')}
      submitLabel={t('Link')}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <SearchSelectField
        control={form.control}
        name="guardianId"
        label={t('Guardian')}
        help={t('They will see all that {student} sees, but for chat.', { student: student.name })}
        required
        {...choices}
      />
      <SwitchField control={form.control} {...PAYS} />
    </FormDialog>
  );
}
