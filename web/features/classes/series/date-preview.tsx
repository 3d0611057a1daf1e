import { CalendarIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { StatusTag } from '../../../ui/display/status-tag';
import { Empty, Skeleton } from '../../../ui/feedback/loaded';
import { Notice } from '../../../ui/feedback/notice';
import { formatCount, formatIn, formatZone, useFormat } from '../../../ui/format';
import { Section } from '../../../ui/layout/page';
import type { PlannedDateFragment } from './series.generated';

const CHANGES = {
  ADDED: <StatusTag tone="success">Added</StatusTag>,
  CHANGED: <StatusTag tone="violet">Changed</StatusTag>,
  REMOVED: <StatusTag tone="danger">Removed</StatusTag>,
};

interface DatePreviewProps {
  /** Shown until there is something to preview. */
  waitingFor?: string;
  dates: readonly PlannedDateFragment[] | undefined;
  error?: { message: string };
  timeZone: string;
  editing: boolean;
}

export function DatePreview(props: DatePreviewProps): ReactElement {
  const { waitingFor, dates, error, timeZone, editing } = props;
  const counted = !waitingFor && !error && dates;
  const title = counted ? formatCount(dates.length, editing ? 'change' : 'meeting') : 'Dates';
  return (
    <Section className="date-preview" title={title} description={`In ${formatZone(timeZone)} time`}>
      {waitingFor && <Empty icon={<CalendarIcon />} title={waitingFor} />}
      {!waitingFor && error && <Notice tone="warning">{error.message}</Notice>}
      {!waitingFor && !error && !dates && <Skeleton rows={4} />}
      {counted && <Dates {...props} dates={dates} />}
    </Section>
  );
}

function Dates({
  dates,
  timeZone,
  editing,
}: DatePreviewProps & { dates: readonly PlannedDateFragment[] }): ReactElement {
  const own = useFormat();
  const format = formatIn(timeZone);
  const refused = dates.filter((date) => date.teacherClash).length;
  const warned = dates.filter((date) => date.studentClash).length;

  return (
    <>
      {refused > 0 && (
        <Notice tone="danger">
          The teacher is busy on {formatCount(refused, 'date')}. Choose another time or teacher.
        </Notice>
      )}
      {warned > 0 && (
        <Notice tone="warning">
          Students have another class on {formatCount(warned, 'date')}. That is only a warning.
        </Notice>
      )}
      {editing && (
        <p className="muted small">
          Meetings that have started, are cancelled or were changed one by one stay as they are.
        </p>
      )}
      <ol className="date-preview-list" aria-label="Dates" tabIndex={0}>
        {dates.map(({ change, start, end, previousStart, teacherClash, studentClash }, index) => (
          <li key={index}>
            <div className="row spread">
              <span>
                {format.weekday(start).slice(0, 3)} {format.range(start, end)}
              </span>
              {editing && CHANGES[change]}
              {!editing && own.time(start) !== format.time(start) && (
                <span className="muted small">{own.time(start)} for you</span>
              )}
            </div>
            {previousStart && <div className="muted small">Was {format.dateTime(previousStart)}</div>}
            {teacherClash && <div className="teacher-clash small">{teacherClash}</div>}
            {studentClash && <div className="student-clash small">{studentClash}</div>}
          </li>
        ))}
      </ol>
    </>
  );
}
