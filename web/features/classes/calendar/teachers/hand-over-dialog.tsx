import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { BACKGROUND } from '../../../../apollo/request-link';
import { rich } from '../../../../language/rich';
import { t } from '../../../../language/t';
import { TextAreaField } from '../../../../ui/form/fields';
import { FormDialog } from '../../../../ui/form/form';
import { useFormat } from '../../../../ui/format';
import { useSave } from '../../../../ui/timetable/use-save';
import { useMeetingAssignTeacherMutation, useMeetingPreviewQuery } from '../../meeting/meeting.generated';
import { PlanWarnings } from '../../plan-warnings';
import type { HandOver } from './use-hand-over';

/** Asks before a meeting that was taken to another column changes hands, with the server's warnings about it. */
export function HandOverDialog({
  meeting,
  teacher,
  onClose,
}: HandOver & { onClose: () => void }): ReactElement {
  const format = useFormat();
  const form = useForm({ defaultValues: { note: '' } });
  const cover = { id: meeting.id, teacherId: teacher.id };
  const preview = useMeetingPreviewQuery({
    variables: { ...cover, start: meeting.start },
    fetchPolicy: 'no-cache',
    context: BACKGROUND,
  });
  const [assign, { error }] = useMeetingAssignTeacherMutation();
  const save = useSave();

  return (
    <FormDialog
      title={t('Cover by {teacher}', { teacher: teacher.name })}
      submitLabel={t('Give it to them')}
      form={form}
      onSubmit={({ note }) => save(assign({ variables: { ...cover, note } }), t('Teacher changed'))}
      onClose={onClose}
    >
      <p>
        {rich('{teacher} takes {meeting} ({batch}) from {usualTeacher}, on {when} only.', {
          teacher: teacher.name,
          meeting: <strong>{meeting.name}</strong>,
          batch: meeting.batch.name,
          usualTeacher: meeting.teacher.name,
          when: format.range(meeting.start, meeting.end),
        })}
      </p>
      <PlanWarnings warnings={preview.data?.meetingPreview.warnings} refusal={error?.message} />
      <TextAreaField
        control={form.control}
        name="note"
        label={t('Note')}
        rows={2}
        help={t('Sent to the teachers and the students.')}
      />
    </FormDialog>
  );
}
