import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { t } from '../../language/t';
import { useRefetch } from '../../live/hooks';
import { useConfirm } from '../../ui/dialogs/confirm';
import { toast } from '../../ui/feedback/toast';
import { DateField } from '../../ui/form/date-fields';
import { FormDialog } from '../../ui/form/form';
import { MultiSelectField } from '../../ui/form/search-fields';
import { formatIn } from '../../ui/format';
import { TIMETABLE_FIELDS } from '../../ui/timetable/fields';
import { useSave } from '../../ui/timetable/use-save';
import {
  useBatchEnrolMutation,
  useEnrolmentDeleteMutation,
  useEnrolmentUpdateMutation,
  type BatchDetailsFragment,
  type BatchEnrolmentFragment,
} from './batches.generated';
import { useStudentChoices } from './use-student-choices';

interface Stay {
  from: string;
  until: string;
}

interface EnrolDialogProps {
  batch: BatchDetailsFragment & { students: readonly { id: string }[] };
  onClose: () => void;
}

export function EnrolDialog({ batch, onClose }: EnrolDialogProps): ReactElement {
  const today = formatIn(batch.timeZone).isoDay();
  const form = useForm<Stay & { studentIds: string[] }>({
    defaultValues: { studentIds: [], from: today < batch.startDate ? batch.startDate : today, until: '' },
  });
  const { options, onSearch } = useStudentChoices();
  const others = options.filter(({ value }) => !batch.students.some((student) => student.id === value));
  const [enrol] = useBatchEnrolMutation();
  const save = useSave();

  function submit(values: Stay & { studentIds: string[] }): Promise<unknown> {
    const input = { ...values, until: values.until || null };
    return save(
      enrol({ variables: { id: batch.id, input } }),
      t('{count, plural, one {# student} other {# students}} enrolled', { count: input.studentIds.length }),
    );
  }

  return (
    <FormDialog
      title={t('Enrol students')}
      submitLabel={t('Enrol')}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <MultiSelectField
        control={form.control}
        name="studentIds"
        label={t('Students')}
        required
        options={others}
        onSearch={onSearch}
      />
      <div className="field-row">
        <DateField control={form.control} name="from" label={t('First day')} required />
        <DateField
          control={form.control}
          name="until"
          label={t('Last day')}
          help={t('Leave it empty if they stay.')}
        />
      </div>
    </FormDialog>
  );
}

export function EnrolmentDialog({
  enrolment,
  onClose,
}: {
  enrolment: BatchEnrolmentFragment;
  onClose: () => void;
}): ReactElement {
  const { id, student } = enrolment;
  const form = useForm<Stay>({ defaultValues: { from: enrolment.from, until: enrolment.until ?? '' } });
  const [update] = useEnrolmentUpdateMutation();
  const [deleteEnrolment] = useEnrolmentDeleteMutation();
  const save = useSave();
  const confirm = useConfirm();
  const refetch = useRefetch();

  const submit = ({ from, until }: Stay): Promise<unknown> =>
    save(update({ variables: { id, input: { from, until: until || null } } }), t('Enrolment saved'));

  async function remove(): Promise<void> {
    const message = t(
      'It will be as if they had never been in this batch. For a student who is leaving, set a last day instead.',
    );
    if (
      !(await confirm({
        title: t('Remove {student}?', { student: student.name }),
        message,
        confirmLabel: t('Remove'),
        danger: true,
      }))
    ) {
      return;
    }
    await deleteEnrolment({ variables: { id } });
    refetch(TIMETABLE_FIELDS);
    toast.success(t('Enrolment removed'));
    onClose();
  }

  return (
    <FormDialog
      title={student.name}
      submitLabel={t('Save')}
      form={form}
      onSubmit={submit}
      onClose={onClose}
      actions={<Button variant="minimal" intent="danger" text={t('Remove')} onClick={remove} />}
    >
      <p>
        {t(
          'They belong to every meeting from their first day to their last. Earlier attendance stays when they leave.',
        )}
      </p>
      <div className="field-row">
        <DateField control={form.control} name="from" label={t('First day')} required />
        <DateField
          control={form.control}
          name="until"
          label={t('Last day')}
          help={t('Leave it empty if they stay.')}
        />
      </div>
    </FormDialog>
  );
}
