import type { Feature } from '../../feature';

/** How a student's studies are going, for whoever opens their page when a parent rings. */
export const studentRecord: Feature = {
  personSections: [
    {
      column: 'main',
      order: 10,
      access: 'TIMETABLE_MANAGE',
      roles: ['STUDENT'],
      load: () => import('./sections').then((module) => module.NextMeetings),
    },
    {
      column: 'main',
      order: 20,
      access: 'TIMETABLE_MANAGE',
      roles: ['STUDENT'],
      load: () => import('./sections').then((module) => module.RecentHomework),
    },
    {
      column: 'side',
      order: 5,
      access: 'REPORT_ATTENDANCE',
      roles: ['STUDENT'],
      load: () => import('./sections').then((module) => module.RecentAttendance),
    },
  ],
};
