import { CogIcon } from '@blueprintjs/icons';
import type { Feature } from '../../feature';

export const school: Feature = {
  routes: [
    {
      path: '/settings',
      access: 'SCHOOL_ADMINISTER',
      load: () => import('./settings-page').then((module) => module.SettingsPage),
    },
  ],
  menu: [{ label: 'schoolSettings', path: '/settings', icon: <CogIcon />, access: 'SCHOOL_ADMINISTER' }],
};
