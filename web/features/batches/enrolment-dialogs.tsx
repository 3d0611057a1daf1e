import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useRefetch } from '../../live/hooks';
import { useConfirm } from '../../ui/dialogs/confirm';
import { toast } from '../../ui/feedback/toast';
import { DateField } from '../../ui/form/date-fields';
import { FormDialog } from '../../ui/form/form';
import { MultiSelectField } from '../../ui/form/search-fields';
import { formatCount, formatIn } from '../../ui/format';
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
      `${formatCount(input.studentIds.length, 'student')} enrolled`,
    );
  }

  return (
    <FormDialog title="Enrol students" submitLabel="Enrol" form={form} onSubmit={submit} onClose={onClose}>
      <MultiSelectField
        control={form.control}
        name="studentIds"
        label="Students"
        required
        options={others}
        onSearch={onSearch}
      />
      <div className="field-row">
        <DateField control={form.control} name="from" label="First day" required />
        <DateField control={form.control} name="until" label="Last day" help="Leave it empty if they stay." />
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
    save(update({ variables: { id, input: { from, until: until || null } } }), 'Enrolment saved');

  async function remove(): Promise<void> {
    const message =
      'It will be as if they had never been in this batch. For a student who is leaving, set a last day instead.';
    if (
      !(await confirm({ title: `Remove ${student.name}?`, message, confirmLabel: 'Remove', danger: true }))
    ) {
      return;
    }
    await deleteEnrolment({ variables: { id } });
    refetch(TIMETABLE_FIELDS);
    toast.success('Enrolment removed');
    onClose();
  }

  return (
    <FormDialog
      title={student.name}
      submitLabel="Save"
      form={form}
      onSubmit={submit}
      onClose={onClose}
      actions={<Button variant="minimal" intent="danger" text="Remove" onClick={remove} />}
    >
      <p>
        They belong to every meeting from their first day to their last. Earlier attendance stays when they
        leave.
      </p>
      <div className="field-row">
        <DateField control={form.control} name="from" label="First day" required />
        <DateField control={form.control} name="until" label="Last day" help="Leave it empty if they stay." />
      </div>
    </FormDialog>
  );
}
