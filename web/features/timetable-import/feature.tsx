import type { Feature } from '../../feature';

export const timetableImport: Feature = {
  routes: [
    {
      path: '/classes/import',
      access: 'TIMETABLE_MANAGE',
      load: () => import('./timetable-import-page').then((m) => m.TimetableImportPage),
    },
  ],
};
