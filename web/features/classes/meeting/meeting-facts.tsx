import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../../language/t';
import { Facts } from '../../../ui/display/facts';
import { SummaryTag } from '../../../ui/display/summary-tag';
import { formatIn, formatZone, useFormat } from '../../../ui/format';
import { PLATFORMS } from '../../../ui/timetable/words';
import { JoinLink } from '../join-link';
import type {
  MeetingDetailsFragment,
  MeetingLinksFragment,
  MeetingSummaryFragment,
} from './meeting.generated';
import { reasonLabel } from './reason-fields';

export function MeetingFacts({
  meeting,
}: {
  meeting: MeetingDetailsFragment & Partial<Omit<MeetingLinksFragment, 'batch'> & MeetingSummaryFragment>;
}): ReactElement {
  const format = useFormat();
  const { start, end, originalStart, timeZone, teacher, batch, reason, note, details, joinLink } = meeting;
  const inClassZone = formatIn(timeZone).dateTime(start);
  const linkTo = (other?: { id: string; start: string } | null): ReactElement | null =>
    other ? <Link to={`/meetings/${other.id}`}>{format.dateTime(other.start)}</Link> : null;

  return (
    <Facts
      facts={{
        [t('When')]: (
          <>
            {format.weekday(start)} <span className="together">{format.range(start, end)}</span>
            {!format.plain && inClassZone !== format.dateTime(start) && (
              <div className="muted small">
                {t('{inClassZone} in {zone}', { inClassZone, zone: formatZone(timeZone) })}
              </div>
            )}
          </>
        ),
        [t('Moved from')]: originalStart !== start && format.dateTime(originalStart),
        [t('Reason')]: reason && reasonLabel(reason),
        [t('Note')]: note && <span className="prose">{note}</span>,
        [t('Made up on')]: linkTo(meeting.makeUp),
        [t('Makes up for')]: linkTo(meeting.makesUpFor),
        [t('Teacher')]: meeting.substitute
          ? t('{teacher} (substitute)', { teacher: teacher.name })
          : teacher.name,
        [t('Batch')]:
          !format.plain &&
          (meeting.class ? <Link to={`/batches/${batch.id}`}>{batch.name}</Link> : batch.name),
        [t('Subjects')]: meeting.subjects.map((subject) => subject.name).join(', '),
        [t('Platform')]: PLATFORMS[meeting.platform],
        [t('Join link')]: joinLink && <JoinLink href={joinLink} />,
        [t('Details')]: details && <span className="prose">{details}</span>,
        [t('Summary')]: !format.plain && meeting.summary && <SummaryTag summary={meeting.summary} />,
      }}
    />
  );
}
