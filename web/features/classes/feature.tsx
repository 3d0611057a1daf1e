import { CalendarIcon, SwapHorizontalIcon } from '@blueprintjs/icons';
import { TOGETHER } from '../../apollo/request-link';
import { isGuardian, isStaff } from '../../apollo/roles';
import { useViewer } from '../../apollo/viewer';
import type { Feature } from '../../feature';
import { bundled } from '../../ui/lazy-component';
import { MEETING_FIELDS, TIMETABLE_FIELDS } from '../../ui/timetable/fields';
import { ClockChangeCard, NextClassesCard } from './home-cards';
import { calendarStream } from './stream';
import { useCoverCountQuery } from './stream.generated';

function useCoverCount(): number | undefined {
  const skip = !useViewer().can('TIMETABLE_MANAGE');
  return useCoverCountQuery({ skip, context: TOGETHER }).data?.meetingsNeedingCover.totalCount;
}

export const classes: Feature = {
  routes: [
    {
      path: '/calendar',
      access: 'TIMETABLE_SEE',
      load: () => import('./calendar/calendar-page').then((m) => m.CalendarPage),
    },
    {
      path: '/meetings/:id',
      access: 'TIMETABLE_SEE',
      load: () => import('./meeting/meeting-page').then((m) => m.MeetingPage),
    },
    {
      path: '/classes/new',
      access: 'TIMETABLE_MANAGE',
      load: () => import('./series/new-class-page').then((m) => m.NewClassPage),
    },
    {
      path: '/classes/:id',
      access: 'TIMETABLE_SEE',
      load: () => import('./series/class-page').then((m) => m.ClassPage),
    },
    {
      path: '/classes/:id/edit',
      access: 'TIMETABLE_MANAGE',
      load: () => import('./series/edit-class-page').then((m) => m.EditClassPage),
    },
    {
      path: '/cover',
      access: 'REPORT_CLASSES',
      load: () => import('./cover/cover-page').then((m) => m.CoverPage),
    },
    {
      path: '/leave/:id',
      access: 'TIMETABLE_MANAGE',
      load: () => import('./cover/settle-page').then((m) => m.SettlePage),
    },
  ],
  menu: [
    {
      label: 'calendar',
      path: '/calendar',
      also: ['/meetings'],
      icon: <CalendarIcon />,
      access: 'TIMETABLE_SEE',
    },
    {
      label: 'cover',
      path: '/cover',
      icon: <SwapHorizontalIcon />,
      access: 'REPORT_CLASSES',
      useCount: useCoverCount,
    },
  ],
  homeCards: [
    {
      column: 'main',
      order: 20,
      // A guardian has a card for each child instead.
      access: (viewer) => viewer.can('TIMETABLE_SEE') && (isStaff(viewer) || !isGuardian(viewer)),
      load: bundled(NextClassesCard),
    },
    {
      column: 'side',
      order: 40,
      access: 'TIMETABLE_MANAGE',
      load: bundled(ClockChangeCard),
    },
  ],
  streams: [calendarStream],
  recordFields: {
    BATCH: TIMETABLE_FIELDS,
    PERIOD_LOCK: TIMETABLE_FIELDS,
    PERSON_NAME: TIMETABLE_FIELDS,
    SUBJECT: TIMETABLE_FIELDS,
    SCHOOL: MEETING_FIELDS,
    SYLLABUS: ['meeting'],
  },
};
