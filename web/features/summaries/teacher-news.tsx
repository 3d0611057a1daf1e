import { Link } from 'react-router-dom';
import { useViewer } from '../../apollo/viewer';
import { rich } from '../../language/rich';
import { useStreamEvents } from '../../live/hooks';
import { toast } from '../../ui/feedback/toast';
import { whoDidYours } from './deeds';
import { summaryStream } from './stream';

const MOST_QUOTED = 200;

/** Tells a teacher of a rejection or a reminder, whichever screen they are on. */
export function TeacherNews(): null {
  const viewer = useViewer();

  useStreamEvents(summaryStream, (event) => {
    if (event.__typename === 'SummariesRequested') {
      toast.custom(
        <>
          {rich(
            '{requestedBy} asks you for <link>{count, plural, one {# missing summary} other {# missing summaries}}</link>.',
            {
              requestedBy: event.requestedBy.name,
              link: (words) => <Link to="/summaries">{words}</Link>,
              count: event.count,
            },
          )}
        </>,
      );
    } else if (
      event.__typename === 'SummaryStatusChanged' &&
      event.teacher.id === viewer.id &&
      event.comment
    ) {
      const { by, comment, previousStatus, status, summaryId, meetingName } = event;
      toast.custom(
        whoDidYours(
          { from: previousStatus, to: status },
          {
            name: by?.name,
            meeting: meetingName,
            comment: comment.length > MOST_QUOTED ? `${comment.slice(0, MOST_QUOTED)}…` : comment,
            link: (words) => <Link to={`/summaries/${summaryId}`}>{words}</Link>,
          },
        ),
      );
    }
  });
  return null;
}
