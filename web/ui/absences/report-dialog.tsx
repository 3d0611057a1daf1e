import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useViewer } from '../../apollo/viewer';
import { rich } from '../../language/rich';
import { t } from '../../language/t';
import { Dialog } from '../dialogs/dialog';
import { Loaded } from '../feedback/loaded';
import { Notice } from '../feedback/notice';
import { FormDialog } from '../form/form';
import { useFormat } from '../format';
import { useNow } from '../hooks/use-now';
import { useSave } from '../timetable/use-save';
import { AbsenceList } from './absence-list';
import { stillExpected } from './expected';
import {
  useAbsenceReportMutation,
  useMeetingAbsencesQuery,
  type MeetingToMissFragment,
} from './meeting-absences.generated';
import {
  blankReport,
  StudentField,
  useNoticeHours,
  WhyFields,
  type Student,
  type WhoAndWhy,
} from './why-fields';

const TITLE = t('Report an absence');
const HOUR_MS = 3_600_000;

interface ReportDialogProps {
  meetingId: string;
  onClose: () => void;
}

export function ReportDialog({ meetingId, onClose }: ReportDialogProps): ReactElement | null {
  const viewer = useViewer();
  const query = useMeetingAbsencesQuery({ variables: { id: meetingId } });
  const meeting = query.data?.meeting;

  // Once the form is open it stays, whatever becomes of the meeting, so that a refusal loses nothing typed.
  const [opened, setOpened] = useState<{ meeting: MeetingToMissFragment; students: Student[] }>();
  const students = meeting ? stillExpected(viewer, meeting) : [];
  if (!opened && meeting && students.length > 0) setOpened({ meeting, students });
  if (opened) {
    return <ReportForm meeting={meeting ?? opened.meeting} students={opened.students} onClose={onClose} />;
  }
  if (query.loading) return null;

  return (
    <Dialog title={TITLE} onClose={onClose}>
      <Loaded query={query}>
        {() =>
          meeting?.absences.length ? (
            <AbsenceList absences={meeting.absences} />
          ) : (
            t('Nobody for whom you can report an absence attends this class.')
          )
        }
      </Loaded>
    </Dialog>
  );
}

interface ReportFormProps {
  meeting: MeetingToMissFragment;
  students: readonly Student[];
  onClose: () => void;
}

function ReportForm({ meeting, students, onClose }: ReportFormProps): ReactElement {
  const format = useFormat();
  const form = useForm({ defaultValues: blankReport(students) });
  const [report] = useAbsenceReportMutation();
  const save = useSave();
  const submit = (values: WhoAndWhy): Promise<unknown> =>
    save(report({ variables: { meetingId: meeting.id, ...values } }), t('Absence reported'));

  return (
    <FormDialog
      title={TITLE}
      submitLabel={t('Report absence')}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <p>
        {rich('{meeting}, {when} at {time}', {
          meeting: <strong>{meeting.name}</strong>,
          when: format.dayLabel(meeting.start),
          time: format.time(meeting.start),
        })}
      </p>
      <StudentField control={form.control} students={students} />
      <WhyFields control={form.control} />
      <Consequences meeting={meeting} />
    </FormDialog>
  );
}

function Consequences({ meeting }: { meeting: MeetingToMissFragment }): ReactElement | null {
  const noticeHours = useNoticeHours();
  const now = useNow();
  if (noticeHours === undefined) return null;

  const isLate = Date.parse(meeting.start) - now < noticeHours * HOUR_MS;
  const cancels = meeting.students.length === 1;
  const notice = cancels
    ? t(
        'The school asks for notice of {count, plural, one {# hour} other {# hours}}, so this counts as a late cancellation.',
        { count: noticeHours },
      )
    : t(
        'The school asks for notice of {count, plural, one {# hour} other {# hours}}, so this counts as absent, not excused.',
        { count: noticeHours },
      );
  return (
    <Notice tone={isLate ? 'warning' : undefined}>
      {cancels && `${t('Nobody else attends, so the class will be cancelled.')} `}
      {isLate && `${notice} `}
      {t('You can withdraw it until the class starts.')}
    </Notice>
  );
}
