import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { BACKGROUND } from '../../apollo/request-link';
import type { BatchCategory, BatchCreateInput } from '../../apollo/schema.generated';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { changedValues } from '../../ui/form/changed-values';
import { DateField } from '../../ui/form/date-fields';
import { SelectField, TextField } from '../../ui/form/fields';
import { FormDialog } from '../../ui/form/form';
import { MultiSelectField, TimeZoneField } from '../../ui/form/search-fields';
import { useFormat } from '../../ui/format';
import { toChoices } from '../../ui/inputs/choice';
import { useSave } from '../../ui/timetable/use-save';
import { CATEGORIES, choicesOf } from '../../ui/timetable/words';
import {
  useBatchCoordinatorChoicesQuery,
  useBatchCreateMutation,
  useBatchUpdateMutation,
  type BatchDetailsFragment,
} from './batches.generated';
import { useStudentChoices } from './use-student-choices';

interface Values {
  name: string;
  category: BatchCategory;
  coordinatorIds: string[];
  studentIds: string[];
  timeZone: string;
  startDate: string;
  endDate: string;
}

function toInput(values: Values): BatchCreateInput {
  return { ...values, endDate: values.endDate || null };
}

/** Adds a batch, or edits the one given. */
export function BatchDialog({
  batch,
  onClose,
}: {
  batch?: BatchDetailsFragment;
  onClose: () => void;
}): ReactElement {
  const viewer = useViewer();
  const format = useFormat();
  const navigate = useNavigate();
  const chosen = batch?.coordinators ?? (viewer.roles.includes('COORDINATOR') ? [viewer] : []);
  const [saved] = useState<Values>({
    name: batch?.name ?? '',
    category: batch?.category ?? 'GROUP',
    coordinatorIds: chosen.map((person) => person.id),
    studentIds: [],
    timeZone: batch?.timeZone ?? viewer.school.timeZone,
    startDate: batch?.startDate ?? format.isoDay(),
    endDate: batch?.endDate ?? '',
  });
  const form = useForm({ defaultValues: saved });
  const { control } = form;
  const coordinators = useBatchCoordinatorChoicesQuery({ context: BACKGROUND }).data?.coordinators;
  const students = useStudentChoices();
  const [create] = useBatchCreateMutation();
  const [update] = useBatchUpdateMutation();
  const save = useSave();

  async function submit(values: Values): Promise<void> {
    if (batch) {
      const input = changedValues(toInput(saved), toInput(values));
      await save(update({ variables: { id: batch.id, input } }), t('Batch saved'));
    } else {
      const { data } = await save(create({ variables: { input: toInput(values) } }), t('Batch added'));
      await navigate(`/batches/${data?.batchCreate.id}`);
    }
  }

  return (
    <FormDialog
      title={batch ? t('Edit batch') : t('Add batch')}
      submitLabel={batch ? t('Save') : t('Add')}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <div className="field-row">
        <TextField control={control} name="name" label={t('Name')} required autoFocus />
        <SelectField
          control={control}
          name="category"
          label={t('Category')}
          options={choicesOf(CATEGORIES)}
        />
      </div>
      <MultiSelectField
        control={control}
        name="coordinatorIds"
        label={t('Coordinators')}
        options={toChoices(coordinators)}
        known={toChoices(chosen)}
      />
      {!batch && (
        <MultiSelectField
          control={control}
          name="studentIds"
          label={t('Students')}
          {...students}
          help={t('Enrolled from the first day. You can add more later.')}
        />
      )}
      <div className="field-row">
        <DateField control={control} name="startDate" label={t('First day')} required />
        <DateField
          control={control}
          name="endDate"
          label={t('Last day')}
          help={t('Leave it empty if there is no end yet.')}
        />
      </div>
      <TimeZoneField
        control={control}
        name="timeZone"
        label={t('Time zone')}
        required
        help={t('New classes are planned in this zone.')}
      />
    </FormDialog>
  );
}
