import type { ReactElement } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { Temporal } from 'temporal-polyfill';
import { showInPlace } from '../../../apollo/request-error';
import { BACKGROUND } from '../../../apollo/request-link';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { DateField, TimeField } from '../../../ui/form/date-fields';
import { SelectField, SwitchField, TextAreaField } from '../../../ui/form/fields';
import { FormDialog } from '../../../ui/form/form';
import { SearchSelectField } from '../../../ui/form/search-fields';
import { addDays, formatZone } from '../../../ui/format';
import { useTeacherChoices } from '../../../ui/timetable/choices';
import { useWeeklyHoursQuery } from '../hours/hours.generated';
import { useLeaveReasonsQuery, useLeaveRequestMutation } from './leave.generated';
import { useLeaveSaved } from './use-leave-saved';

/** The days are named `start` and `end`, so that they show the server's errors about those. */
interface Values {
  teacherId: string;
  wholeDays: boolean;
  start: string;
  startTime: string;
  end: string;
  endTime: string;
  reasonId: string;
  note: string;
}

const BLANK = {
  wholeDays: true,
  start: '',
  startTime: '09:00',
  end: '',
  endTime: '17:00',
  reasonId: '',
  note: '',
};

function spanOf(values: Values, timeZone: string): { start: string; end: string } {
  const at = (day: string, plainTime?: string): string =>
    Temporal.PlainDate.from(day).toZonedDateTime({ timeZone, plainTime }).toInstant().toString();
  const lastDay = values.end || values.start;
  if (values.wholeDays) return { start: at(values.start), end: at(addDays(lastDay, 1)) };
  return { start: at(values.start, values.startTime), end: at(lastDay, values.endTime) };
}

/** Without a teacher, it asks for one. */
export function LeaveDialog({
  teacherId,
  onClose,
}: {
  teacherId?: string;
  onClose: () => void;
}): ReactElement {
  const viewer = useViewer();
  const form = useForm<Values>({ defaultValues: { ...BLANK, teacherId: teacherId ?? '' } });
  const { control } = form;
  const [chosenId, wholeDays, reasonId] = useWatch({ control, name: ['teacherId', 'wholeDays', 'reasonId'] });
  const teachers = useTeacherChoices();
  const { data } = useLeaveReasonsQuery({ fetchPolicy: 'cache-first', context: BACKGROUND });
  const reasons = (data?.reasons ?? []).filter((reason) => reason.party === 'TEACHER');
  const teacher = useWeeklyHoursQuery({
    variables: { teacherId: chosenId },
    skip: !chosenId,
    context: BACKGROUND,
  });
  const timeZone = teacher.data?.availability?.timeZone;
  const [request] = useLeaveRequestMutation();
  const saved = useLeaveSaved();
  const isOwn = chosenId === viewer.id;

  async function submit(values: Values): Promise<void> {
    const zone = timeZone ?? (await teacher.refetch()).data?.availability?.timeZone ?? viewer.timeZone;
    const variables = { teacherId: chosenId, reasonId, note: values.note, ...spanOf(values, zone) };
    const answer = await request({ variables }).catch((error: unknown) => Promise.reject(showInPlace(error)));
    saved(answer.data?.leaveRequest);
  }

  return (
    <FormDialog
      title={isOwn ? t('Ask for leave') : t('Enter leave')}
      submitLabel={isOwn ? t('Send request') : t('Save as approved')}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      {!teacherId && (
        <SearchSelectField
          control={control}
          name="teacherId"
          label={t('Teacher')}
          required
          options={teachers}
        />
      )}
      <SwitchField control={control} name="wholeDays" label={t('Whole days')} />
      <div className="field-row">
        <DateField
          control={control}
          name="start"
          label={t('First day')}
          required
          help={timeZone && t('In {zone} time.', { zone: formatZone(timeZone) })}
        />
        <DateField
          control={control}
          name="end"
          label={t('Last day')}
          help={t('Leave it empty for one day.')}
        />
      </div>
      {!wholeDays && (
        <div className="field-row">
          <TimeField control={control} name="startTime" label={t('From')} />
          <TimeField control={control} name="endTime" label={t('Until')} />
        </div>
      )}
      <SelectField
        control={control}
        name="reasonId"
        label={t('Reason')}
        required
        options={reasons.map(({ id, text }) => ({ value: id, label: text }))}
      />
      <TextAreaField
        control={control}
        name="note"
        label={t('Note')}
        rows={2}
        required={reasons.find(({ id }) => id === reasonId)?.needsNote}
        help={t('Only the teacher, coordinators and admins see the reason and the note.')}
      />
    </FormDialog>
  );
}
