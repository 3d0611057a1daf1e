import { AnnotationIcon, BookIcon } from '@blueprintjs/icons';
import type { Feature } from '../../feature';
import { bundled } from '../../ui/lazy-component';
import { ToDoCard, ToLookAtCard } from './cards';
import { TO_DO, TO_LOOK_AT, useHomeworkCount } from './counts';
import { teaches } from './viewers';

const useCountToDo = (): number | undefined => useHomeworkCount(TO_DO);
const useCountToLookAt = (): number | undefined => useHomeworkCount(TO_LOOK_AT);

export const homework: Feature = {
  routes: [
    {
      path: '/homework',
      access: 'HOMEWORK_HAND_IN',
      load: () => import('./homework-page').then((module) => module.HomeworkPage),
    },
    {
      path: '/homework/:summaryId/:studentId',
      access: 'SUMMARY_READ',
      load: () => import('./item-page').then((module) => module.ItemPage),
    },
    {
      path: '/hand-ins',
      access: 'SUMMARY_EVENTS',
      load: () => import('./hand-ins-page').then((module) => module.HandInsPage),
    },
  ],
  menu: [
    {
      label: 'homework',
      path: '/homework',
      also: ['/past-classes'],
      icon: <BookIcon />,
      access: 'HOMEWORK_HAND_IN',
      useCount: useCountToDo,
    },
    {
      label: 'handIns',
      path: '/hand-ins',
      icon: <AnnotationIcon />,
      access: teaches,
      useCount: useCountToLookAt,
    },
  ],
  homeCards: [
    {
      column: 'main',
      order: 30,
      access: ({ roles }) => roles.includes('STUDENT'),
      load: bundled(ToDoCard),
    },
    {
      column: 'main',
      order: 35,
      access: teaches,
      load: bundled(ToLookAtCard),
    },
  ],
  recordFields: { BATCH: ['homework'], HOMEWORK: ['homework'], PERSON_NAME: ['homework'] },
  typePolicies: {
    HomeworkItem: { fields: { worksheets: { merge: false } } },
    HandIn: { fields: { files: { merge: false } } },
  },
};
