import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useController, useForm } from 'react-hook-form';
import { t } from '../../../language/t';
import { useRefetch } from '../../../live/hooks';
import { toast } from '../../../ui/feedback/toast';
import { Form } from '../../../ui/form/form';
import { MultiSelectField } from '../../../ui/form/search-fields';
import { formatMinutes } from '../../../ui/format';
import { subjectLabel, useSubjectChoices } from '../../../ui/timetable/choices';
import { HoursGrid } from './hours-grid';
import {
  useAvailabilitySetMutation,
  useTeacherSubjectsSetMutation,
  type WeeklyHoursFragment,
} from './hours.generated';
import { EMPTY_WEEK, slotsOf, weekOf } from './week';

interface HoursFormProps {
  teacherId: string;
  saved: WeeklyHoursFragment;
  onSaved?: () => void;
}

export function HoursForm({ teacherId, saved, onSaved }: HoursFormProps): ReactElement {
  const values = { week: weekOf(saved.slots), subjectIds: saved.subjects.map((subject) => subject.id) };
  const form = useForm({ values });
  const { value: week, onChange } = useController({ control: form.control, name: 'week' }).field;
  const subjects = useSubjectChoices();
  const [setHours] = useAvailabilitySetMutation();
  const [setSubjects] = useTeacherSubjectsSetMutation();
  const refetch = useRefetch();
  const slots = slotsOf(week);
  const minutes = slots.reduce((sum, slot) => sum + slot.minutes, 0);

  async function submit({ subjectIds }: typeof values): Promise<void> {
    if (week !== values.week) await setHours({ variables: { teacherId, slots } });
    if (subjectIds.join() !== values.subjectIds.join()) {
      await setSubjects({ variables: { teacherId, subjectIds } });
    }
    refetch(['availability']);
    toast.success(t('Hours saved'));
    onSaved?.();
  }

  return (
    <Form
      form={form}
      onSubmit={submit}
      submitLabel={t('Save hours')}
      actions={
        <>
          <Button text={t('Clear the week')} disabled={minutes === 0} onClick={() => onChange(EMPTY_WEEK)} />
          <span className="muted" role="status">
            {minutes > 0
              ? t('{duration} a week', { duration: formatMinutes(minutes) })
              : t('No hours stated')}
          </span>
        </>
      }
    >
      <MultiSelectField
        control={form.control}
        name="subjectIds"
        label={t('Subjects')}
        options={subjects}
        known={saved.subjects.map((subject) => ({ value: subject.id, label: subjectLabel(subject) }))}
      />
      <HoursGrid week={week} onChange={onChange} />
    </Form>
  );
}
