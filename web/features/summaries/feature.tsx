import { BookIcon, InboxIcon, ManuallyEnteredDataIcon } from '@blueprintjs/icons';
import type { Viewer } from '../../apollo/viewer';
import type { Feature } from '../../feature';
import { useCountToDecide, useCountToWrite } from './counts';
import { summaryStream } from './stream';

const teaches = ({ roles }: Viewer): boolean => roles.includes('TEACHER') || roles.includes('SUPER_TEACHER');
const studies = ({ roles }: Viewer): boolean => roles.includes('STUDENT');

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
      path: '/homework',
      access: studies,
      load: () => import('./lists/homework-page').then((module) => module.HomeworkPage),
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
    { label: 'homework', path: '/homework', icon: <BookIcon />, access: studies },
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
    {
      column: 'main',
      order: 30,
      access: studies,
      load: () => import('./lists/homework-card').then((module) => module.HomeworkCard),
    },
  ],
  background: { access: teaches, load: () => import('./teacher-news').then((module) => module.TeacherNews) },
  streams: [summaryStream],
  typePolicies: { Meeting: { fields: { briefing: { merge: true } } } },
};
