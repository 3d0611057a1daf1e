import { ManualIcon } from '@blueprintjs/icons';
import type { Viewer } from '../../apollo/viewer';
import type { Feature } from '../../feature';

/** Students meet their subjects in the calendar and in homework, so only staff are offered the syllabus. */
const access = (viewer: Viewer): boolean => viewer.can('REPORT_CLASSES');

export const academics: Feature = {
  routes: [
    {
      path: '/subjects',
      access,
      load: () => import('./subjects-page').then((module) => module.SubjectsPage),
    },
    {
      path: '/subjects/import',
      access: 'SUBJECTS_EDIT',
      load: () => import('./import-subjects-page').then((module) => module.ImportSubjectsPage),
    },
    {
      path: '/subjects/:id',
      access,
      load: () => import('./subject-page').then((module) => module.SubjectPage),
    },
  ],
  menu: [{ label: 'subjects', path: '/subjects', icon: <ManualIcon />, access }],
  typePolicies: { Subject: { fields: { chapters: { merge: false } } } },
  recordFields: { SUBJECT: ['subjects', 'subject'], SYLLABUS: ['subjects', 'subject'] },
};
