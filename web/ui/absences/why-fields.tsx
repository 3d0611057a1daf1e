import type { ReactElement } from 'react';
import { useWatch, type Control, type Path } from 'react-hook-form';
import { BACKGROUND } from '../../apollo/request-link';
import { t } from '../../language/t';
import { SelectField, TextAreaField } from '../form/fields';
import { toChoices } from '../inputs/choice';
import { useAbsenceRulesQuery } from './meeting-absences.generated';

export interface WhoAndWhy {
  studentId: string;
  reasonId: string;
  note: string;
}

export interface Student {
  id: string;
  name: string;
}

/** With one student there is nothing to choose. */
export function blankReport(students: readonly Student[]): WhoAndWhy {
  const [first] = students;
  return { studentId: first && students.length === 1 ? first.id : '', reasonId: '', note: '' };
}

export function useNoticeHours(): number | undefined {
  return useAbsenceRulesQuery({ context: BACKGROUND }).data?.viewer.school.noticeHours;
}

export function StudentField<Values extends WhoAndWhy>(props: {
  control: Control<Values>;
  students: readonly Student[];
}): ReactElement {
  const { control, students } = props;
  return (
    <SelectField
      control={control}
      name={'studentId' as Path<Values>}
      label={t('Who')}
      required
      options={toChoices(students)}
    />
  );
}

export function WhyFields<Values extends WhoAndWhy>({ control }: { control: Control<Values> }): ReactElement {
  const { data } = useAbsenceRulesQuery({ context: BACKGROUND });
  const reasons = data?.reasons.filter((reason) => reason.party === 'STUDENT') ?? [];
  const name = 'reasonId' as Path<Values>;
  const chosenId: unknown = useWatch({ control, name });

  return (
    <>
      <SelectField
        control={control}
        name={name}
        label={t('Reason')}
        required
        options={reasons.map(({ id, text }) => ({ value: id, label: text }))}
      />
      <TextAreaField
        control={control}
        name={'note' as Path<Values>}
        label={t('Note')}
        rows={2}
        required={reasons.find((reason) => reason.id === chosenId)?.needsNote}
        help={t('For the teacher and the coordinator. Classmates see nothing.')}
      />
    </>
  );
}
