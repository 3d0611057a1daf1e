import type { ReactElement } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { BACKGROUND } from '../../../apollo/request-link';
import { t } from '../../../language/t';
import { Notice } from '../../../ui/feedback/notice';
import { TextAreaField } from '../../../ui/form/fields';
import { FormDialog } from '../../../ui/form/form';
import { SearchSelectField } from '../../../ui/form/search-fields';
import { useFormat } from '../../../ui/format';
import { useNow } from '../../../ui/hooks/use-now';
import { useTeacherChoices } from '../../../ui/timetable/choices';
import { useSave } from '../../../ui/timetable/use-save';
import { freeTeacherChoice } from '../cover/free-teacher';
import { instantOf } from '../local-time';
import { PlanWarnings } from '../plan-warnings';
import {
  useFreeTeachersQuery,
  useMeetingAssignTeacherMutation,
  useMeetingBookMakeUpMutation,
  useMeetingCancelMutation,
  useMeetingMarkTeacherNoShowMutation,
  useMeetingRescheduleMutation,
  useMeetingRestoreMutation,
  useMeetingRestorePreviewQuery,
  type MeetingDetailsFragment,
} from './meeting.generated';
import { ReasonFields, type Why } from './reason-fields';
import { TimeFields, TimeWarnings, timeValuesOf, type TimeValues } from './time-fields';

export interface ActionDialogProps {
  meeting: MeetingDetailsFragment;
  onClose: () => void;
}

const NO_REASON: Why = { reasonId: '', note: '' };
const MAIL_NOTE = {
  name: 'note',
  label: t('Note'),
  rows: 2,
  help: t('Added to the mail to the teacher and the students.'),
} as const;

function WhichMeeting({
  meeting: { name, batch, start, end, teacher },
}: Pick<ActionDialogProps, 'meeting'>): ReactElement {
  const format = useFormat();
  return (
    <div>
      <strong>{name}</strong>
      <div className="muted">
        {format.whenRange(start, end)} · {batch.name} · {teacher.name}
      </div>
    </div>
  );
}

/** Only a meeting that has started has a summary to lose. */
function DraftWarning({
  meeting,
  text,
}: Pick<ActionDialogProps, 'meeting'> & { text: string }): ReactElement | null {
  const now = useNow();
  if (Date.parse(meeting.start) > now) return null;
  return <Notice tone="warning">{text}</Notice>;
}

/** `droppedAt` is where the meeting was dragged to. */
export function RescheduleDialog({
  meeting,
  onClose,
  droppedAt,
}: ActionDialogProps & { droppedAt?: string }): ReactElement {
  const format = useFormat();
  const form = useForm({ defaultValues: timeValuesOf(meeting, format, droppedAt) });
  const [reschedule, { error }] = useMeetingRescheduleMutation();
  const save = useSave();

  function submit({ start: day, time, minutes, reasonId, note }: TimeValues): Promise<unknown> {
    const start = instantOf(day, time, format.timeZone);
    return save(
      reschedule({ variables: { id: meeting.id, start, minutes, reasonId, note } }),
      t('Meeting moved'),
    );
  }

  return (
    <FormDialog
      title={t('Reschedule')}
      submitLabel={t('Reschedule')}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <WhichMeeting meeting={meeting} />
      <DraftWarning
        meeting={meeting}
        text={t('It has started. Moving it into the future discards any draft of its summary.')}
      />
      <TimeFields control={form.control} meeting={meeting} refusal={error?.message} />
      <ReasonFields control={form.control} />
    </FormDialog>
  );
}

export function CancelDialog({ meeting, onClose }: ActionDialogProps): ReactElement {
  const form = useForm({ defaultValues: NO_REASON });
  const [cancel] = useMeetingCancelMutation();
  const save = useSave();
  const submit = (why: Why): Promise<unknown> =>
    save(cancel({ variables: { id: meeting.id, ...why } }), t('Meeting cancelled'));

  return (
    <FormDialog
      danger
      title={t('Cancel this meeting')}
      submitLabel={t('Cancel meeting')}
      cancelLabel={t('Keep it')}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <WhichMeeting meeting={meeting} />
      <DraftWarning
        meeting={meeting}
        text={t('It has started. Cancelling it discards any draft of its summary.')}
      />
      <ReasonFields control={form.control} />
    </FormDialog>
  );
}

/** The class may have a new time or teacher since the meeting was cancelled. */
function RestorePreview({
  meeting,
  refusal,
}: Pick<ActionDialogProps, 'meeting'> & { refusal: string | undefined }): ReactElement | null {
  const format = useFormat();
  const { data, error } = useMeetingRestorePreviewQuery({
    variables: { meetingId: meeting.id },
    fetchPolicy: 'no-cache',
    context: BACKGROUND,
  });
  if (error) return error.message === refusal ? null : <Notice tone="danger">{error.message}</Notice>;
  if (!data?.meetingRestorePreview) return null;

  const { start, end, teacher, warnings } = data.meetingRestorePreview;
  const differs = start !== meeting.start || end !== meeting.end || teacher.id !== meeting.teacher.id;
  return (
    <>
      {differs && (
        <Notice title={t('The class has changed since')}>
          {t('It comes back as {when}, {times}, with {teacher}.', {
            when: format.dayLabel(start),
            times: format.timeRange(start, end),
            teacher: teacher.name,
          })}
        </Notice>
      )}
      <PlanWarnings warnings={warnings} refusal={refusal} />
    </>
  );
}

export function RestoreDialog({ meeting, onClose }: ActionDialogProps): ReactElement {
  const form = useForm({ defaultValues: { note: '' } });
  const [restore, { error }] = useMeetingRestoreMutation();
  const save = useSave();
  const submit = ({ note }: { note: string }): Promise<unknown> =>
    save(restore({ variables: { id: meeting.id, note } }), t('Meeting restored'));

  return (
    <FormDialog
      title={t('Restore this meeting')}
      submitLabel={t('Restore')}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <WhichMeeting meeting={meeting} />
      <RestorePreview meeting={meeting} refusal={error?.message} />
      <TextAreaField control={form.control} {...MAIL_NOTE} label={t('Reason')} />
    </FormDialog>
  );
}

export function NoShowDialog({ meeting, onClose }: ActionDialogProps): ReactElement {
  const form = useForm({ defaultValues: NO_REASON });
  const [mark] = useMeetingMarkTeacherNoShowMutation();
  const save = useSave();
  const submit = ({ reasonId, note }: Why): Promise<unknown> =>
    save(mark({ variables: { id: meeting.id, reasonId: reasonId || null, note } }), t('No-show recorded'));

  return (
    <FormDialog
      danger
      title={t('The teacher did not come')}
      submitLabel={t('Record no-show')}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <WhichMeeting meeting={meeting} />
      <p>
        {t('The meeting will have no summary and count for no hours. A draft of its summary is discarded.')}
      </p>
      <ReasonFields control={form.control} party="TEACHER" optional />
    </FormDialog>
  );
}

export function CoverDialog({ meeting, onClose }: ActionDialogProps): ReactElement {
  const form = useForm({ defaultValues: { teacherId: '', note: '' } });
  const chosenId = useWatch({ control: form.control, name: 'teacherId' });
  const free = useFreeTeachersQuery({ variables: { meetingId: meeting.id } }).data?.freeTeachers;
  const [assign] = useMeetingAssignTeacherMutation();
  const save = useSave();
  const submit = (cover: { teacherId: string; note: string }): Promise<unknown> =>
    save(assign({ variables: { id: meeting.id, ...cover } }), t('Teacher changed'));

  const options = (free ?? []).map(freeTeacherChoice);
  const chosenAbsence = free?.find(({ teacher }) => teacher.id === chosenId)?.absence;
  return (
    <FormDialog
      title={t('Find cover')}
      submitLabel={t('Give it to them')}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <WhichMeeting meeting={meeting} />
      {free?.length === 0 && (
        <Notice tone="warning">{t('No other teacher is free then. Reschedule or cancel it instead.')}</Notice>
      )}
      <SearchSelectField
        control={form.control}
        name="teacherId"
        label={t('Teacher')}
        required
        options={options}
        help={t('Only those who are free then. They see this meeting, its students and the last summary.')}
      />
      {chosenAbsence && <Notice tone="warning">{chosenAbsence}</Notice>}
      {chosenId && <TimeWarnings id={meeting.id} start={meeting.start} teacherId={chosenId} />}
      <TextAreaField control={form.control} {...MAIL_NOTE} />
    </FormDialog>
  );
}

export function MakeUpDialog({ meeting, onClose }: ActionDialogProps): ReactElement {
  const format = useFormat();
  const form = useForm({ defaultValues: { ...timeValuesOf(meeting, format), start: '' } });
  const teachers = useTeacherChoices();
  const [book, { error }] = useMeetingBookMakeUpMutation();
  const save = useSave();

  function submit({ start: day, time, minutes, teacherId, note }: TimeValues): Promise<unknown> {
    const start = instantOf(day, time, format.timeZone);
    const variables = { id: meeting.id, start, minutes, teacherId: teacherId || null, note };
    return save(book({ variables }), t('Make-up booked'));
  }

  return (
    <FormDialog
      title={t('Book a make-up')}
      submitLabel={t('Book')}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <WhichMeeting meeting={meeting} />
      <TimeFields control={form.control} meeting={meeting} refusal={error?.message} makeUp />
      <SearchSelectField
        control={form.control}
        name="teacherId"
        label={t('Teacher')}
        placeholder={t("The class's own")}
        options={teachers}
      />
      <TextAreaField control={form.control} {...MAIL_NOTE} />
    </FormDialog>
  );
}
