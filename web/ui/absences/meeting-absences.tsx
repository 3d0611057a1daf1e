import type { ReactElement } from 'react';
import { BACKGROUND } from '../../apollo/request-link';
import { useViewer } from '../../apollo/viewer';
import { t } from '../../language/t';
import { AbsenceList } from './absence-list';
import { stillExpected } from './expected';
import { useMeetingAbsencesQuery } from './meeting-absences.generated';
import { ReportButton } from './report-button';

/** Who is reported absent from a meeting, and the way to report another. */
export function MeetingAbsences({ meetingId }: { meetingId: string }): ReactElement | null {
  const viewer = useViewer();
  const skip = !viewer.can('ABSENCE_READ');
  const meeting = useMeetingAbsencesQuery({ variables: { id: meetingId }, skip, context: BACKGROUND }).data
    ?.meeting;
  if (!meeting) return null;

  return (
    <div className="stack tight meeting-absences">
      {meeting.absences.length > 0 && <AbsenceList absences={meeting.absences} />}
      <div className="row">
        <ReportButton
          meeting={meeting}
          text={t('Report an absence')}
          hidden={stillExpected(viewer, meeting).length === 0}
        />
      </div>
    </div>
  );
}
