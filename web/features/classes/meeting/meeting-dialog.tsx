import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { BACKGROUND } from '../../../apollo/request-link';
import { t } from '../../../language/t';
import { MeetingAbsences } from '../../../ui/absences/meeting-absences';
import { Dialog } from '../../../ui/dialogs/dialog';
import { useFormat } from '../../../ui/format';
import { JoinButton, MeetingStatusTag } from '../../../ui/timetable/meeting-item';
import { MeetingActions } from './actions';
import { MeetingFacts } from './meeting-facts';
import { useMeetingWithLinksQuery, type MeetingDetailsFragment } from './meeting.generated';
import { SummaryButton } from './summary-button';

/** Opens at once with what the calendar knows, and follows the meeting if it moves out of view. */
export function MeetingDialog({
  opened,
  onClose,
}: {
  opened: MeetingDetailsFragment;
  onClose: () => void;
}): ReactElement {
  const { plain } = useFormat();
  const { data } = useMeetingWithLinksQuery({ variables: { id: opened.id }, context: BACKGROUND });
  if (data?.meeting === null) {
    return (
      <Dialog title={opened.name} onClose={onClose}>
        {plain
          ? t('This class is no longer on your timetable.')
          : t('This meeting is no longer on your timetable.')}
      </Dialog>
    );
  }

  const meeting = data?.meeting ?? opened;
  const series = data?.meeting.class;
  const footer = (meeting.canMove || meeting.canManage) && <MeetingActions meeting={meeting} />;
  return (
    <Dialog title={meeting.name} onClose={onClose} footer={footer}>
      <div className="stack">
        <div className="row spread">
          <MeetingStatusTag status={meeting.status} />
          <div className="row">
            {data && <SummaryButton meeting={data.meeting} />}
            <JoinButton meeting={meeting} />
          </div>
        </div>
        <MeetingFacts meeting={meeting} />
        <MeetingAbsences meetingId={meeting.id} />
        <div className="row spread">
          <Link to={`/meetings/${meeting.id}`}>{t('Students and details')}</Link>
          {series?.canManage && !series.archived && (
            <Link to={`/classes/${series.id}/edit`}>{t('Edit the class')}</Link>
          )}
        </div>
      </div>
    </Dialog>
  );
}
