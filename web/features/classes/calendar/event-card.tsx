import { useContext, type CSSProperties, type ReactElement } from 'react';
import type { Format } from '../../../ui/format';
import { JoinButton, statusLabel } from '../../../ui/timetable/meeting-item';
import { colourOf, type CalendarEvent } from './calendar-event';
import { WardsContext } from './child-filter';
import type { View } from './ranges';
import './event-card.css';

interface EventCardProps {
  event: CalendarEvent;
  view: View;
  format: Format;
  /** While it is dragged: the time that it would get. */
  draggedTo?: string;
}

/** Shows as much as its view has room for. A click anywhere on it, or its title by keyboard, opens the rest. */
export function EventCard({ event, view, format, draggedTo }: EventCardProps): ReactElement {
  const { title, start, end, subject, teacher, meetingPlatform, description, reScheduledReason, meeting } =
    event;
  const roomy = view === 'day' || view === 'list';
  const news =
    meeting.status !== 'SCHEDULED' &&
    [statusLabel(meeting.status, format.plain), reScheduledReason].filter(Boolean).join(': ');
  // In a week of past meetings, "Completed" would take the place of what tells them apart.
  const showsNews = news && (roomy || (view === 'week' && meeting.status !== 'COMPLETED'));
  // Many classes are named after their subject, and once is enough.
  const otherSubject = subject !== title && subject;
  const platform = meeting.platform !== 'OTHER' && meetingPlatform;
  const about = [!format.plain && meeting.batch.name, teacher, otherSubject, platform].filter(Boolean);
  const wards = useContext(WardsContext).filter((ward) => meeting.wards.some(({ id }) => id === ward.id));
  const children = wards.map((ward) => ward.name).join(', ');

  return (
    <div
      className={`event-card event-card-${view}`}
      data-status={meeting.status}
      data-ward={wards.length > 0 || undefined}
      style={{ '--hue': wards[0]?.hue ?? colourOf(title).hue } as CSSProperties}
      title={[title, children, format.timeRange(start, end), news, ...about, description]
        .filter(Boolean)
        .join('\n')}
    >
      <div className="event-text">
        <button type="button" className="event-title">
          <span className="event-time">
            {draggedTo ?? (roomy ? format.timeRange(start, end) : format.time(start))}
          </span>{' '}
          <strong>{title}</strong>
          {view === 'month' && news && <span className="visually-hidden">, {news}</span>}
        </button>
        {children && (
          <div className="event-wards">
            <bdi>{children}</bdi>
          </div>
        )}
        {showsNews && <div className="event-news">{news}</div>}
        {view !== 'month' && (
          <div className="event-about">
            {about.map((fact, index) => (
              <span key={index}>{fact}</span>
            ))}
          </div>
        )}
        {roomy && description && <div className="event-description">{description}</div>}
      </div>
      {roomy && <JoinButton meeting={meeting} small={view === 'day'} />}
    </div>
  );
}
