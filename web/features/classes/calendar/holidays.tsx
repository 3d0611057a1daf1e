import type { EventInput } from '@fullcalendar/react';
import type { ReactElement } from 'react';
import { BACKGROUND } from '../../../apollo/request-link';
import { t } from '../../../language/t';
import { addDays, useFormat } from '../../../ui/format';
import { formatDays } from '../../../ui/timetable/words';
import { useCalendarHolidaysQuery, type CalendarHolidayFragment } from './holidays.generated';
import { daysShown, MONTH_PADDING_DAYS, type View } from './ranges';
import './holidays.css';

const NONE: readonly CalendarHolidayFragment[] = [];

/** The holidays on the days of a view. With a batch, only those that it has. */
export function useCalendarHolidays(
  view: View,
  day: string,
  batchId: string,
): readonly CalendarHolidayFragment[] {
  const { first, last } = daysShown(view, day);
  const padding = view === 'month' ? MONTH_PADDING_DAYS : 0;
  const variables = {
    from: addDays(first, -padding),
    until: addDays(last, padding),
    batchId: batchId || null,
  };
  return useCalendarHolidaysQuery({ variables, context: BACKGROUND }).data?.holidays ?? NONE;
}

/** It is drawn on its dates whatever the viewer's zone, as a printed calendar would have it. */
export function toHolidayEvent(holiday: CalendarHolidayFragment): EventInput {
  return {
    id: holiday.id,
    title: holiday.name,
    start: holiday.from,
    end: addDays(holiday.until, 1),
    allDay: true,
    color: 'var(--violet-soft)',
    extendedProps: { holiday },
  };
}

export function HolidayLabel({ holiday }: { holiday: CalendarHolidayFragment }): ReactElement {
  const { name, from, until, allBatches, batches } = holiday;
  const format = useFormat();
  const whose =
    allBatches || format.plain
      ? t('Holiday')
      : t('Holiday for {batches}', { batches: batches.map((batch) => batch.name).join(', ') });
  return (
    <div
      className="calendar-holiday truncate"
      title={[name, whose, formatDays(from, until, format.day)].join('\n')}
    >
      <strong>{name}</strong> · {whose}
    </div>
  );
}
