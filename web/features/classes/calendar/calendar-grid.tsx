import FullCalendar, { type CalendarOptions, type CalendarRef, type EventApi } from '@fullcalendar/react';
import dayGridPlugin from '@fullcalendar/react/daygrid';
import interactionPlugin from '@fullcalendar/react/interaction';
import listPlugin from '@fullcalendar/react/list';
import classicTheme from '@fullcalendar/react/themes/classic';
import timeGridPlugin from '@fullcalendar/react/timegrid';
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { FIRST_DAY_OF_WEEK, writingLocale } from '../../../language/formats';
import { t } from '../../../language/t';
import { useFormat } from '../../../ui/format';
import { useNarrowerThan } from '../../../ui/layout/breakpoints';
import type { MeetingDetailsFragment } from '../meeting/meeting.generated';
import { toCalendarEvent, type CalendarEvent } from './calendar-event';
import { EventCard } from './event-card';
import { HolidayLabel, toHolidayEvent } from './holidays';
import type { CalendarHolidayFragment } from './holidays.generated';
import { daysShown, type View } from './ranges';
import '@fullcalendar/react/skeleton.css';
import '@fullcalendar/react/themes/classic/theme.css';
import './calendar.css';

const PLUGINS = [classicTheme, dayGridPlugin, timeGridPlugin, listPlugin, interactionPlugin];

const SHARED_OPTIONS: CalendarOptions = {
  locale: writingLocale,
  firstDay: FIRST_DAY_OF_WEEK % 7,
  navLinkHint: (day) => t('Go to {day}', { day }),
  moreLinkText: (count) => t('+{count} more', { count }),
  moreLinkHint: (count) => t('Show {count, plural, one {# more event} other {# more events}}', { count }),
  height: '100%',
  headerToolbar: false,
  borderless: true,
  allDayText: '',
  nowIndicator: true,
  fixedWeekCount: false,
  dayMaxEvents: true,
  slotEventOverlap: false,
  scrollTimeReset: false,
  snapDuration: '00:15',
  eventDisplay: 'block',
  eventContrastColor: 'var(--text)',
  eventInnerClass: 'event-inner',
  // Each card has a button and a link of its own, which must not lie within another control.
  eventInteractive: false,
  selectMinDistance: 8,
  // The row for whole days holds only holidays.
  eventAllow: ({ allDay }) => !allDay,
  selectAllow: ({ allDay }) => !allDay,
};

const VIEW_OPTIONS: Record<View, CalendarOptions> = {
  day: { initialView: 'timeGridDay', dayHeaders: false, slotMinHeight: 38 },
  week: { initialView: 'timeGridWeek', slotMinHeight: 28 },
  month: {
    initialView: 'dayGridMonth',
    dayCellTopInnerClass: ({ isToday }) => (isToday ? 'calendar-today' : ''),
  },
  list: {
    initialView: 'listSevenDays',
    views: { listSevenDays: { type: 'list', duration: { days: 7 } } },
    listDayFormat: { weekday: 'long' },
    listDayAltFormat: { day: 'numeric', month: 'long' },
    listDayHeaderClass: 'calendar-day-heading',
    listItemEventBeforeClass: 'event-dot',
    noEventsClass: 'calendar-no-events',
  },
};

/** How many meetings stand side by side before the rest become a link. */
const STACKS = { wideDay: 8, other: 2 };

interface CalendarGridProps {
  view: View;
  day: string;
  /** Undefined while the first answer is on its way. */
  meetings: readonly MeetingDetailsFragment[] | undefined;
  holidays: readonly CalendarHolidayFragment[];
  showNeighbouringDays: boolean;
  onOpen: (meeting: MeetingDetailsFragment) => void;
  onDrop: (meeting: MeetingDetailsFragment, start: string) => void;
  onZoom: (view: View, day: string) => void;
  /** Lets the viewer drag out a time for a new meeting. */
  onSelect?: (start: Date, end: Date) => void;
}

function detailsOf(event: EventApi): CalendarEvent {
  return event.extendedProps.details as CalendarEvent;
}

export function CalendarGrid(props: CalendarGridProps): ReactElement {
  const { meetings, holidays, showNeighbouringDays, onOpen, onDrop, onZoom, onSelect } = props;
  const format = useFormat();
  const phone = useNarrowerThan('sm');
  // A phone has no room for seven columns, so there the week is a list of its days.
  const listsTheWeek = phone && props.view === 'week';
  const view = listsTheWeek ? 'list' : props.view;
  const day = listsTheWeek ? daysShown('week', props.day).first : props.day;
  const calendar = useRef<CalendarRef>(null);

  const events = useMemo(
    () =>
      (meetings ?? []).map(toCalendarEvent).map((details) => {
        const { id, title, start, end, allDay, color, meeting } = details;
        return {
          id,
          title,
          start,
          end,
          allDay,
          color,
          startEditable: meeting.canMove,
          extendedProps: { details },
        };
      }),
    [meetings],
  );

  const eventsAndHolidays = useMemo(() => [...holidays.map(toHolidayEvent), ...events], [holidays, events]);

  useEffect(() => calendar.current?.getApi().gotoDate(day), [day]);

  // Once for each range: scrolling again on a live change would move the page under the reader.
  const scrolledFor = useRef('');
  useEffect(() => {
    const { first, last } = daysShown(view, day);
    if (!meetings || scrolledFor.current === view + first) return;
    scrolledFor.current = view + first;
    const shown = meetings.filter(
      ({ start }) => first <= format.isoDay(start) && format.isoDay(start) <= last,
    );
    const ahead = shown.filter(({ end }) => view === 'day' && Date.parse(end) > Date.now());
    const [earliest = '08:00'] = (ahead.length > 0 ? ahead : shown)
      .map(({ start }) => format.isoTime(start))
      .sort();
    calendar.current?.getApi().scrollToTime({ minutes: Math.max(0, Number(earliest.slice(0, 2)) * 60 - 45) });
  }, [view, day, meetings, format]);

  const nothingOn = format.plain ? t('No classes on these days') : t('No meetings on these days');

  // The calendar's own heading shrinks to one letter in a narrow column, without the date.
  const weekColumnHeading = ({ date, isToday }: { date: Date; isToday: boolean }): ReactElement => (
    <span className={isToday ? 'calendar-today' : undefined}>
      {format.weekday(date, 'short')} {Number(format.isoDay(date).slice(-2))}
    </span>
  );

  return (
    <FullCalendar
      key={view}
      ref={calendar}
      plugins={PLUGINS}
      {...SHARED_OPTIONS}
      {...VIEW_OPTIONS[view]}
      timeZone={format.timeZone}
      direction={document.dir === 'rtl' ? 'rtl' : 'ltr'}
      initialDate={day}
      events={eventsAndHolidays}
      allDaySlot={holidays.length > 0}
      showNonCurrentDates={showNeighbouringDays}
      eventMaxStack={view === 'day' && !phone ? STACKS.wideDay : STACKS.other}
      slotHeaderContent={({ time }) =>
        format.clock(new Date(time?.milliseconds ?? 0).toISOString().slice(11, 16))
      }
      noEventsText={meetings ? nothingOn : t('Loading…')}
      dayHeaderContent={view === 'week' ? weekColumnHeading : undefined}
      eventContent={({ event, isMirror }) => {
        const holiday = event.extendedProps.holiday as CalendarHolidayFragment | undefined;
        if (holiday) return <HolidayLabel holiday={holiday} />;
        const details = event.extendedProps.details as CalendarEvent | undefined;
        const draggedTo = isMirror && event.start ? format.time(event.start) : undefined;
        return details && <EventCard event={details} view={view} format={format} draggedTo={draggedTo} />;
      }}
      eventClick={({ event, jsEvent }) => {
        if (event.extendedProps.holiday) return;
        if (!(jsEvent.target as Element).closest('a[target]')) onOpen(detailsOf(event).meeting);
      }}
      eventDrop={({ event, revert }) => {
        const start = event.start?.toISOString();
        // It moves only once the server has the reason.
        revert();
        if (start) onDrop(detailsOf(event).meeting, start);
      }}
      navLinks={view === 'week' || view === 'month'}
      navLinkDayClick={(date) => onZoom('day', format.isoDay(date))}
      moreLinkClick={({ date, view: shown }) => {
        onZoom('list', format.isoDay(date));
        // Without a view's name, the calendar would open a popover of its own.
        return shown.type;
      }}
      selectable={onSelect !== undefined && view !== 'month'}
      select={({ start, end }) => onSelect?.(start, end)}
    />
  );
}
