import { useEffect, useId, useRef, useState, type CSSProperties, type ReactElement } from 'react';
import { t } from '../../../../language/t';
import { classNames } from '../../../../ui/class-names';
import { announce } from '../../../../ui/feedback/announce';
import { useFormat } from '../../../../ui/format';
import { useNow } from '../../../../ui/hooks/use-now';
import { minutesBetween } from '../../local-time';
import type { MeetingDetailsFragment } from '../../meeting/meeting.generated';
import { toCalendarEvent } from '../calendar-event';
import { EventCard } from '../event-card';
import { ColumnBackground, ColumnHeading } from './column-parts';
import type { TeacherColumn } from './columns';
import { instantAt, placeAt, rangeWithin, type TimeSpan } from './day-scale';
import { useBookingCursor, type Cursor } from './use-booking-cursor';
import { useHandOver, type HandOver } from './use-hand-over';
import './teacher-grid.css';

const USUAL_FIRST_MINUTE = 8 * 60;
const HOW_TO_PLAN = t(
  'Drag over empty time to book it, or a meeting to another column for cover. By keyboard, move the booking or a meeting with the arrow keys and press Enter; Shift changes the length.',
);

interface TeacherGridProps {
  day: TimeSpan;
  columns: readonly TeacherColumn[];
  matches: (meeting: MeetingDetailsFragment) => boolean;
  onOpen: (meeting: MeetingDetailsFragment) => void;
  onOffer: (offer: HandOver) => void;
  onBook?: (start: Date, end: Date, teacherId: string) => void;
}

/** The whole hour in which the day's first meeting starts. */
function firstBusyMinute(day: TimeSpan, columns: readonly TeacherColumn[]): number {
  const starts = columns.flatMap(({ meetings }) =>
    meetings.map((meeting) => rangeWithin(day, meeting).first),
  );
  return starts.length > 0 ? Math.floor(Math.min(...starts) / 60) * 60 : USUAL_FIRST_MINUTE;
}

function keepInView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

export function TeacherGrid({
  day,
  columns,
  matches,
  onOpen,
  onOffer,
  onBook,
}: TeacherGridProps): ReactElement {
  const format = useFormat();
  const helpId = useId();
  const minutes = minutesBetween(day.start, day.end);
  const [firstMinute] = useState(() => firstBusyMinute(day, columns));

  function book({ column, first, last }: Cursor): void {
    const chosen = columns[column];
    if (chosen?.bookable) onBook?.(instantAt(day, first), instantAt(day, last), chosen.teacher.id);
  }
  const timeOf = ({ first, last }: Cursor): string =>
    format.timeRange(instantAt(day, first), instantAt(day, last));
  const describe = (cursor: Cursor): string =>
    t('Book {teacher}, {cursor}', { teacher: columns[cursor.column]?.teacher.name, cursor: timeOf(cursor) });

  const booking = useBookingCursor({ columns: columns.length, minutes, firstMinute }, book);
  const { cursor, dragging } = booking;
  const { held, cardProps, columnProps } = useHandOver(columns, onOffer);

  const scroller = useRef<HTMLDivElement>(null);
  const cursorButton = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    scroller.current?.scrollTo({ top: (cursorButton.current?.offsetTop ?? 0) - 30 });
  }, []);
  useEffect(() => {
    if (document.activeElement === cursorButton.current) keepInView(cursorButton.current);
  }, [cursor.column, cursor.first, cursor.last]);

  return (
    <>
      <div ref={scroller} className="teacher-day" role="group" aria-label={t('Teachers')} tabIndex={0}>
        <div
          className="teacher-grid"
          style={{ '--columns': columns.length, '--minutes': minutes } as CSSProperties}
        >
          <div className="teacher-corner" />
          <TimeGutter day={day} />
          <div className="teacher-cursor-column" style={{ gridColumn: cursor.column + 2 }}>
            <button
              ref={cursorButton}
              type="button"
              disabled={!onBook}
              className={classNames('day-block teacher-cursor', dragging && 'dragging')}
              style={placeAt(cursor)}
              aria-label={describe(cursor)}
              aria-describedby={helpId}
              onClick={() => book(cursor)}
              onKeyDown={(event) => {
                const next = booking.moveByKey(event);
                if (next) announce(describe(next));
              }}
            >
              {timeOf(cursor)}
            </button>
          </div>
          {columns.map((column, index) => (
            <div
              key={column.teacher.id}
              className="teacher-column"
              style={{ gridColumn: index + 2 }}
              role="group"
              aria-label={column.teacher.name}
              {...columnProps(column)}
            >
              <ColumnHeading column={column} format={format} />
              <div className="teacher-column-body">
                <ColumnBackground
                  day={day}
                  column={column}
                  format={format}
                  {...(onBook && column.bookable && booking.pointerProps(index))}
                />
                {column.meetings.map((meeting) => {
                  const event = toCalendarEvent(meeting);
                  return (
                    <div
                      key={meeting.id}
                      className={classNames('day-block teacher-meeting', !matches(meeting) && 'filtered-out')}
                      style={
                        { ...placeAt(rangeWithin(day, meeting)), '--tint': event.color } as CSSProperties
                      }
                      onClick={() => onOpen(meeting)}
                      {...cardProps(meeting)}
                    >
                      <EventCard event={event} view="week" format={format} />
                    </div>
                  );
                })}
                {held?.teacher.id === column.teacher.id && (
                  <div
                    ref={keepInView}
                    className="day-block teacher-drop"
                    style={placeAt(rangeWithin(day, held.meeting))}
                  >
                    {t('Cover {meeting}', { meeting: held.meeting.name })}
                  </div>
                )}
              </div>
            </div>
          ))}
          <NowLine day={day} />
        </div>
      </div>
      <p id={helpId} className="teacher-day-help muted small wide-only">
        {t('Stated hours are green.')} {onBook && HOW_TO_PLAN}
      </p>
    </>
  );
}

function TimeGutter({ day }: { day: TimeSpan }): ReactElement {
  const format = useFormat();
  const hours = Array.from(
    { length: Math.ceil(minutesBetween(day.start, day.end) / 60) },
    (_, hour) => hour * 60,
  );
  return (
    <div className="teacher-gutter" aria-hidden>
      {hours.map((first) => (
        <div key={first} className="day-block" style={placeAt({ first, last: first + 30 })}>
          {format.time(instantAt(day, first))}
        </div>
      ))}
    </div>
  );
}

function NowLine({ day }: { day: TimeSpan }): ReactElement | null {
  const now = new Date(useNow()).toISOString();
  if (now < day.start || now >= day.end) return null;
  return (
    <div className="teacher-now">
      <div className="day-block" style={placeAt(rangeWithin(day, { start: now, end: now }))} />
    </div>
  );
}
