import { Button, ButtonGroup } from '@blueprintjs/core';
import { ChevronLeftIcon, ChevronRightIcon, PlusIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useViewer } from '../../../apollo/viewer';
import { useNarrowerThan } from '../../../ui/breakpoints';
import { DateInput } from '../../../ui/date-time-inputs';
import { useUrlFilters } from '../../../ui/filters';
import { formatEnum, formatZone, useFormat } from '../../../ui/format';
import { LinkButton } from '../../../ui/link-button';
import { Notice } from '../../../ui/notice';
import { Page } from '../../../ui/page';
import { isDay } from '../local-time';
import { MeetingFilters, useMeetingFilters } from '../meeting-filters';
import { RescheduleDialog } from '../meeting/action-dialogs';
import { MeetingDialog } from '../meeting/meeting-dialog';
import type { MeetingDetailsFragment } from '../meeting/meeting.generated';
import { CalendarGrid } from './calendar-grid';
import { stepped, titleOf, VIEWS, type View } from './ranges';
import { useCalendarMeetings } from './use-calendar-meetings';

export function CalendarPage(): ReactElement {
  const manages = useViewer().can('TIMETABLE_MANAGE');
  const format = useFormat();
  const navigate = useNavigate();
  const phone = useNarrowerThan('sm');
  const place = useUrlFilters({ view: '', date: '' });
  const view = VIEWS.find((name) => name === place.values.view) ?? (phone ? 'list' : 'day');
  const day = isDay(place.values.date) ? place.values.date : format.isoDay();

  const filters = useMeetingFilters();
  const { query, padded } = useCalendarMeetings(view, day, filters.filter);
  const [opened, setOpened] = useState<MeetingDetailsFragment>();
  const [dropped, setDropped] = useState<{ meeting: MeetingDetailsFragment; droppedAt: string }>();

  const newClass = (more: Record<string, string> = {}): string => {
    const { batch, teacher } = filters.values;
    const given = Object.entries({ batch, teacher, ...more }).filter(([, value]) => value);
    return `/classes/new?${new URLSearchParams(given).toString()}`;
  };
  const book = (start: Date, end: Date): void =>
    void navigate(newClass({ start: start.toISOString(), end: end.toISOString() }));

  return (
    <Page
      layout="fill"
      title="Calendar"
      tags={<span className="muted small">{formatZone(format.timeZone)} time</span>}
      actions={
        <>
          <LinkButton className="wide-only" variant="minimal" to="/profile" text="Add to my own calendar" />
          {manages && <LinkButton intent="primary" icon={<PlusIcon />} to={newClass()} text="Add class" />}
        </>
      }
    >
      <MeetingFilters filters={filters} meetings={query.data?.meetings} />
      {query.error && (
        <Notice tone="danger" action={<Button text="Try again" onClick={() => void query.refetch()} />}>
          {query.error.message}
        </Notice>
      )}
      <div className="calendar section">
        <Toolbar view={view} day={day} onChange={place.set} />
        <div className="calendar-grid" aria-busy={!query.data && !query.error}>
          <CalendarGrid
            view={view}
            day={day}
            meetings={query.data?.meetings}
            showNeighbouringDays={view !== 'month' || padded}
            onOpen={setOpened}
            onDrop={(meeting, droppedAt) => setDropped({ meeting, droppedAt })}
            onZoom={(next, date) => place.set({ view: next, date })}
            onSelect={manages ? book : undefined}
          />
        </div>
      </div>
      {opened && <MeetingDialog opened={opened} onClose={() => setOpened(undefined)} />}
      {dropped && <RescheduleDialog {...dropped} onClose={() => setDropped(undefined)} />}
    </Page>
  );
}

interface ToolbarProps {
  view: View;
  day: string;
  onChange: (place: { view?: View; date?: string }) => void;
}

function Toolbar({ view, day, onChange }: ToolbarProps): ReactElement {
  const step = (steps: number): void => onChange({ date: stepped(view, day, steps) });
  return (
    <div className="calendar-toolbar">
      <ButtonGroup>
        <Button aria-label="Earlier" icon={<ChevronLeftIcon />} onClick={() => step(-1)} />
        <Button text="Today" onClick={() => onChange({ date: '' })} />
        <Button aria-label="Later" icon={<ChevronRightIcon />} onClick={() => step(1)} />
      </ButtonGroup>
      <h2 aria-live="polite">{titleOf(view, day)}</h2>
      <div className="calendar-date">
        <DateInput label="Go to day" value={day} onChange={(date) => date && onChange({ date })} />
      </div>
      <ButtonGroup className="calendar-views">
        {VIEWS.map((name) => (
          <Button
            key={name}
            text={formatEnum(name)}
            active={name === view}
            aria-pressed={name === view}
            onClick={() => onChange({ view: name })}
          />
        ))}
      </ButtonGroup>
    </div>
  );
}
