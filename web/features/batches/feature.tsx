import { LayersIcon } from '@blueprintjs/icons';
import { isStaff } from '../../apollo/roles';
import type { Feature } from '../../feature';

export const batches: Feature = {
  routes: [
    {
      path: '/batches',
      access: 'TIMETABLE_SEE',
      load: () => import('./batches-page').then((m) => m.BatchesPage),
    },
    {
      path: '/batches/:id',
      access: 'TIMETABLE_SEE',
      load: () => import('./batch-page').then((m) => m.BatchPage),
    },
  ],
  menu: [
    {
      label: 'batches',
      path: '/batches',
      also: ['/classes'],
      icon: <LayersIcon />,
      // Families reach their classes through the calendar.
      access: (viewer) => viewer.can('TIMETABLE_SEE') && isStaff(viewer),
    },
  ],
  recordFields: { BATCH: ['batches', 'batch'], PERSON_NAME: ['batches', 'batch'] },
};
