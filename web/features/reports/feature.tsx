import { ChartIcon } from '@blueprintjs/icons';
import type { Viewer } from '../../apollo/viewer';
import type { Feature } from '../../feature';
import { REPORT_FIELDS } from '../../ui/report-fields';

const FIELDS = [...REPORT_FIELDS, 'reportChoices'];

const access = (viewer: Viewer): boolean => viewer.can('REPORT_CLASSES', 'REPORT_HOURS', 'REPORT_ATTENDANCE');
const teaches = ({ roles }: Viewer): boolean => roles.includes('TEACHER') || roles.includes('SUPER_TEACHER');

export const reports: Feature = {
  routes: [
    {
      path: '/reports/:report?',
      access,
      load: () => import('./reports-page').then((module) => module.ReportsPage),
    },
    {
      path: '/reports/:report/rows',
      access,
      load: () => import('./rows-page').then((module) => module.RowsPage),
    },
  ],
  menu: [{ label: 'reports', path: '/reports', icon: <ChartIcon />, access }],
  homeCards: [
    {
      column: 'main',
      order: 40,
      access: (viewer) => viewer.roles.includes('ACCOUNTANT'),
      load: () => import('./payroll-card').then((module) => module.PayrollCard),
    },
    {
      column: 'side',
      order: 20,
      access: teaches,
      load: () => import('./today-cards').then((module) => module.OwnHoursCard),
    },
  ],
  recordFields: {
    BATCH: FIELDS,
    PERIOD_LOCK: FIELDS,
    PERSON_NAME: FIELDS,
    SCHOOL: FIELDS,
    SUBJECT: FIELDS,
    SYLLABUS: ['coverage'],
  },
};
