import { LayersIcon } from '@blueprintjs/icons';
import { isStaff } from '../../apollo/roles';
import type { Viewer } from '../../apollo/viewer';
import type { Feature } from '../../feature';

/** Families reach their classes through the calendar. */
const access = (viewer: Viewer): boolean => viewer.can('TIMETABLE_SEE') && isStaff(viewer);

export const batches: Feature = {
  routes: [
    {
      path: '/batches',
      access,
      load: () => import('./batches-page').then((m) => m.BatchesPage),
    },
    {
      path: '/batches/:id',
      access,
      load: () => import('./batch-page').then((m) => m.BatchPage),
    },
  ],
  menu: [
    {
      label: 'batches',
      path: '/batches',
      also: ['/classes'],
      icon: <LayersIcon />,
      access,
    },
  ],
  recordFields: { BATCH: ['batches', 'batch'], PERSON_NAME: ['batches', 'batch'] },
};
