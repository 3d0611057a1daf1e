import { HistoryIcon } from '@blueprintjs/icons';
import type { Feature } from '../../feature';

export const audit: Feature = {
  routes: [
    {
      path: '/audit',
      access: 'SCHOOL_ADMINISTER',
      load: () => import('./audit-page').then((module) => module.AuditPage),
    },
  ],
  menu: [{ label: 'auditLog', path: '/audit', icon: <HistoryIcon />, access: 'SCHOOL_ADMINISTER' }],
};
