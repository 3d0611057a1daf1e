import type { DOMAttributes, ReactElement } from 'react';
import { t } from '../../../../language/t';
import type { Format } from '../../../../ui/format';
import type { TeacherColumn } from './columns';
import { placeAt, rangeWithin, type TimeSpan } from './day-scale';

interface ColumnProps {
  column: TeacherColumn;
  format: Format;
}

function describeHours({ bookable, hours }: TeacherColumn, format: Format): string {
  if (!bookable) return t('No longer teaches');
  if (!hours) return t('No hours stated');
  if (hours.length === 0) return t('No hours on this day');
  return t('Hours {hours}', {
    hours: hours.map(({ start, end }) => format.timeRange(start, end)).join(', '),
  });
}

function describeLeave(day: TimeSpan, { start, end }: TimeSpan, format: Format): string {
  if (start <= day.start) {
    return end >= day.end ? t('On leave all day') : t('On leave until {time}', { time: format.time(end) });
  }
  if (end >= day.end) return t('On leave from {time}', { time: format.time(start) });
  return t('On leave {times}', { times: format.timeRange(start, end) });
}

/** Says in words what the column shows in colour. */
export function ColumnHeading({ column, format }: ColumnProps): ReactElement {
  const hours = describeHours(column, format);
  return (
    <div className="teacher-heading" title={`${column.teacher.name}\n${hours}`}>
      <strong className="truncate">{column.teacher.name}</strong>
      <span className="truncate muted">
        {column.leave.length > 0 && (
          <span className="teacher-on-leave">
            {t('Has leave')}
            {' · '}
          </span>
        )}
        {hours}
      </span>
    </div>
  );
}

export function ColumnBackground({
  day,
  column,
  format,
  ...handlers
}: ColumnProps & { day: TimeSpan } & DOMAttributes<HTMLElement>): ReactElement {
  return (
    <div className="teacher-background" {...handlers}>
      {column.hours?.map((hours) => (
        <div key={hours.start} className="day-block teacher-hours" style={placeAt(rangeWithin(day, hours))} />
      ))}
      {column.leave.map((leave) => (
        <div key={leave.start} className="day-block teacher-leave" style={placeAt(rangeWithin(day, leave))}>
          <span>{describeLeave(day, leave, format)}</span>
        </div>
      ))}
    </div>
  );
}
