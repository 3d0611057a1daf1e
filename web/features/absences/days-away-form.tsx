import type { ReactElement } from 'react';
import { useForm, type Control, type UseFormReturn } from 'react-hook-form';
import { t } from '../../language/t';
import {
  blankReport,
  StudentField,
  useNoticeHours,
  WhyFields,
  type Student,
  type WhoAndWhy,
} from '../../ui/absences/why-fields';
import { DateField } from '../../ui/form/date-fields';
import { Form, FormDialog } from '../../ui/form/form';
import { useFormat } from '../../ui/format';
import { useSave } from '../../ui/timetable/use-save';
import { useAbsencePeriodReportMutation } from './days-away.generated';

interface Values extends WhoAndWhy {
  from: string;
  until: string;
}

function useDaysAwayForm(students: readonly Student[]): {
  form: UseFormReturn<Values>;
  submit: (values: Values) => Promise<void>;
} {
  const today = useFormat().isoDay();
  const form = useForm({ defaultValues: { ...blankReport(students), from: today, until: '' } });
  const [report] = useAbsencePeriodReportMutation();
  const save = useSave();

  async function submit(values: Values): Promise<void> {
    const input = { ...values, until: values.until || values.from };
    await save(report({ variables: { input } }), t('Absence reported'));
  }
  return { form, submit };
}

function DaysAwayFields({ control }: { control: Control<Values> }): ReactElement {
  const noticeHours = useNoticeHours();
  return (
    <>
      <div className="field-row">
        <DateField
          control={control}
          name="from"
          label={t('First day')}
          required
          help={t('In the student’s time zone.')}
        />
        <DateField
          control={control}
          name="until"
          label={t('Last day')}
          help={t('Leave it empty for one day.')}
        />
      </div>
      <WhyFields control={control} />
      <p className="muted small">
        {noticeHours
          ? t(
              'A class that has no other student is cancelled. One that starts within {count, plural, one {# hour} other {# hours}} counts as short notice.',
              { count: noticeHours ?? 0 },
            )
          : t('A class that has no other student is cancelled.')}
      </p>
    </>
  );
}

/** For a family. `onReported` lets the page start a blank one. */
export function DaysAwayForm(props: { students: readonly Student[]; onReported: () => void }): ReactElement {
  const { students, onReported } = props;
  const { form, submit } = useDaysAwayForm(students);
  return (
    <Form
      form={form}
      onSubmit={(values) => submit(values).then(onReported)}
      submitLabel={t('Report absence')}
    >
      {students.length > 1 && <StudentField control={form.control} students={students} />}
      <DaysAwayFields control={form.control} />
    </Form>
  );
}

export function DaysAwayDialog({
  student,
  onClose,
}: {
  student: Student;
  onClose: () => void;
}): ReactElement {
  const { form, submit } = useDaysAwayForm([student]);
  return (
    <FormDialog
      title={t('{student} is away', { student: student.name })}
      submitLabel={t('Report absence')}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <DaysAwayFields control={form.control} />
    </FormDialog>
  );
}
