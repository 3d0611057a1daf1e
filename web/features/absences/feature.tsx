import { DisableIcon } from '@blueprintjs/icons';
import type { Feature } from '../../feature';
import { reportsAsFamily } from '../../ui/absences/family';
import { bundled } from '../../ui/lazy-component';
import { UpcomingCard } from './upcoming-card';

export const absences: Feature = {
  routes: [
    {
      path: '/absences',
      access: 'ABSENCE_READ',
      load: () => import('./absences-page').then((module) => module.AbsencesPage),
    },
  ],
  menu: [{ label: 'absences', path: '/absences', icon: <DisableIcon />, access: reportsAsFamily }],
  homeCards: [
    {
      column: 'side',
      order: 8,
      // Coordinators and admins find absences among the things that need them.
      access: (viewer) => viewer.can('ABSENCE_READ') && !viewer.can('TIMETABLE_MANAGE'),
      load: bundled(UpcomingCard),
    },
  ],
  personSections: [
    {
      column: 'side',
      order: 10,
      access: 'TIMETABLE_MANAGE',
      roles: ['STUDENT'],
      load: () => import('./student-absences').then((module) => module.StudentAbsences),
    },
  ],
  recordFields: { ABSENCE: ['absences', 'absencePeriods', 'meeting', 'upcomingMeetings', 'wardOverviews'] },
  typePolicies: {
    Meeting: { fields: { absences: { merge: false } } },
    Query: { fields: { absencePeriods: { merge: false } } },
  },
};
