import { InboxIcon, ManuallyEnteredDataIcon } from '@blueprintjs/icons';
import type { Viewer } from '../../apollo/viewer';
import type { Feature } from '../../feature';
import { useCountToDecide, useCountToWrite } from './counts';
import { summaryStream } from './stream';

const FIELDS = ['summary', 'summaries', 'summaryCounts', 'summaryActivity', 'missingSummaries'];

const teaches = ({ roles }: Viewer): boolean => roles.includes('TEACHER') || roles.includes('SUPER_TEACHER');

export const summaries: Feature = {
  routes: [
    {
      path: '/summaries',
      access: 'SUMMARY_WRITE',
      load: () => import('./lists/teacher-page').then((module) => module.TeacherPage),
    },
    {
      path: '/summaries/:id',
      access: 'SUMMARY_READ',
      load: () => import('./summary-page').then((module) => module.SummaryPage),
    },
    {
      path: '/queue',
      access: 'SUMMARY_REVIEW',
      load: () => import('./queue/queue-page').then((module) => module.QueuePage),
    },
    {
      path: '/past-classes',
      access: 'HOMEWORK_HAND_IN',
      load: () => import('./lists/past-classes-page').then((module) => module.PastClassesPage),
    },
  ],
  menu: [
    {
      label: 'reviewQueue',
      path: '/queue',
      icon: <InboxIcon />,
      access: 'SUMMARY_REVIEW',
      useCount: useCountToDecide,
    },
    {
      label: 'summaries',
      path: '/summaries',
      icon: <ManuallyEnteredDataIcon />,
      access: teaches,
      useCount: useCountToWrite,
    },
  ],
  homeCards: [
    {
      column: 'main',
      order: 30,
      access: teaches,
      load: () => import('./lists/to-write-card').then((module) => module.ToWriteCard),
    },
    {
      column: 'main',
      order: 10,
      access: 'SUMMARY_REVIEW',
      load: () => import('./queue/queue-card').then((module) => module.QueueCard),
    },
  ],
  background: { access: teaches, load: () => import('./teacher-news').then((module) => module.TeacherNews) },
  streams: [summaryStream],
  recordFields: {
    BATCH: FIELDS,
    PERIOD_LOCK: FIELDS,
    PERSON_NAME: FIELDS,
    SUBJECT: FIELDS,
    SUMMARY: ['summaries', 'summary'],
    SUMMARY_REMINDER: ['missingSummaries'],
    SYLLABUS: ['summary', 'summaries'],
  },
  typePolicies: {
    Meeting: { fields: { briefing: { merge: true } } },
    Summary: { fields: { studentComments: { merge: false }, worksheets: { merge: false } } },
  },
};
