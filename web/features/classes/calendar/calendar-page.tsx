import { Button } from '@blueprintjs/core';
import { CalendarIcon, PlusIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useViewer } from '../../../apollo/viewer';
import { t } from '../../../language/t';
import { useWards } from '../../../ui/family/wards';
import { Empty, Failed } from '../../../ui/feedback/loaded';
import { formatZone, useFormat } from '../../../ui/format';
import { LinkButton } from '../../../ui/inputs/link-button';
import { useNarrowerThan } from '../../../ui/layout/breakpoints';
import { Page } from '../../../ui/layout/page';
import { useUrlFilters } from '../../../ui/lists/filters';
import { isDay } from '../local-time';
import { MeetingFilters, useMeetingFilters } from '../meeting-filters';
import { RescheduleDialog } from '../meeting/action-dialogs';
import { MeetingDialog } from '../meeting/meeting-dialog';
import type { MeetingDetailsFragment } from '../meeting/meeting.generated';
import { CalendarGrid } from './calendar-grid';
import { CalendarToolbar } from './calendar-toolbar';
import { ChildFilter, WardsContext } from './child-filter';
import { HolidayLabel, useCalendarHolidays } from './holidays';
import { VIEWS, type View } from './ranges';
import { TeacherDay } from './teachers/teacher-day';
import { useCalendarMeetings } from './use-calendar-meetings';

const NARROWER: Partial<Record<View, View>> = { month: 'week', week: 'day', list: 'day' };

export function CalendarPage(): ReactElement {
  const { can } = useViewer();
  const manages = can('TIMETABLE_MANAGE');
  const format = useFormat();
  const navigate = useNavigate();
  const phone = useNarrowerThan('sm');
  const place = useUrlFilters({ view: '', date: '' });
  const byTeacher = can('STAFF_LIST') ? place.values.view === 'teachers' : undefined;
  const view = VIEWS.find((name) => name === place.values.view) ?? (phone && !byTeacher ? 'list' : 'day');
  const day = isDay(place.values.date) ? place.values.date : format.isoDay();

  const filters = useMeetingFilters();
  const wards = useWards();
  const child = useUrlFilters({ child: '' }).bind('child');
  const filter = { ...filters.filter, studentId: child.value || undefined };
  const { query, padded, tooMany } = useCalendarMeetings(view, day, filter);
  const holidays = useCalendarHolidays(view, day, filters.values.batch);
  const narrower = NARROWER[view];
  const [opened, setOpened] = useState<MeetingDetailsFragment>();
  const [dropped, setDropped] = useState<{ meeting: MeetingDetailsFragment; droppedAt: string }>();

  const newClass = (more: Record<string, string> = {}): string => {
    const { batch, teacher } = filters.values;
    const given = Object.entries({ batch, teacher, ...more }).filter(([, value]) => value);
    return `/classes/new?${new URLSearchParams(given).toString()}`;
  };
  const book = (start: Date, end: Date, teacher = filters.values.teacher): void =>
    void navigate(newClass({ start: start.toISOString(), end: end.toISOString(), teacher }));

  // An empty grid would say that there are no meetings.
  const failure = tooMany ? (
    <Empty
      icon={<CalendarIcon />}
      title={format.plain ? t('Too many classes to show at once') : t('Too many meetings to show at once')}
      action={
        narrower && (
          <Button
            text={narrower === 'day' ? t('Show one day') : t('Show one week')}
            onClick={() => place.set({ view: narrower })}
          />
        )
      }
    >
      {!format.plain && t('Filter by batch, teacher or subject.')}
    </Empty>
  ) : (
    <Failed query={query} />
  );
  const grid = byTeacher ? (
    <>
      {holidays.map((holiday) => (
        <HolidayLabel key={holiday.id} holiday={holiday} />
      ))}
      <TeacherDay
        day={day}
        filters={filters}
        matching={query.data?.meetings}
        onOpen={setOpened}
        onBook={manages ? book : undefined}
      />
    </>
  ) : (
    <div className="calendar-grid" aria-busy={!query.data}>
      <CalendarGrid
        view={view}
        day={day}
        meetings={query.data?.meetings}
        holidays={holidays}
        showNeighbouringDays={view !== 'month' || padded}
        onOpen={setOpened}
        onDrop={(meeting, droppedAt) => setDropped({ meeting, droppedAt })}
        onZoom={(next, date) => place.set({ view: next, date })}
        onSelect={manages ? book : undefined}
      />
    </div>
  );

  return (
    <Page
      layout="fill"
      title={t('Calendar')}
      tags={<span className="muted small">{t('{zone} time', { zone: formatZone(format.timeZone) })}</span>}
      actions={
        <>
          {/* Three buttons would take two lines of a phone. The profile offers it too. */}
          {!(phone && manages) && (
            <LinkButton variant="minimal" to="/profile#calendar-feed" text={t('Add to my own calendar')} />
          )}
          {filters.fold.button}
          {manages && (
            <LinkButton intent="primary" icon={<PlusIcon />} to={newClass()} text={t('Add class')} />
          )}
        </>
      }
    >
      <MeetingFilters filters={filters} meetings={query.data?.meetings} />
      {wards.length > 0 && <ChildFilter wards={wards} {...child} />}
      {view === 'month' && !padded && query.data && (
        <p className="muted small">
          {t('This month is so full that the days before and after it are left out.')}
        </p>
      )}
      <div className="calendar section">
        <CalendarToolbar view={view} day={day} byTeacher={byTeacher} onChange={place.set} />
        <WardsContext.Provider value={wards}>{query.error ? failure : grid}</WardsContext.Provider>
      </div>
      {opened && <MeetingDialog opened={opened} onClose={() => setOpened(undefined)} />}
      {dropped && <RescheduleDialog {...dropped} onClose={() => setDropped(undefined)} />}
    </Page>
  );
}
