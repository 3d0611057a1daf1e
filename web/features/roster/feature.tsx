import { ImportIcon } from '@blueprintjs/icons';
import type { Feature } from '../../feature';

export const roster: Feature = {
  routes: [
    {
      path: '/people/import',
      access: 'USERS_MANAGE',
      load: () => import('./roster-page').then((module) => module.RosterPage),
    },
  ],
  menu: [{ label: 'import', path: '/people/import', icon: <ImportIcon />, access: 'USERS_MANAGE' }],
};
