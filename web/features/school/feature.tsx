import { CogIcon } from '@blueprintjs/icons';
import type { Feature } from '../../feature';
import { usePausedMailCount } from './outbox-watch';

export const school: Feature = {
  routes: [
    {
      path: '/settings',
      access: 'SCHOOL_ADMINISTER',
      load: () => import('./settings-page').then((module) => module.SettingsPage),
    },
  ],
  menu: [
    {
      label: 'schoolSettings',
      path: '/settings',
      icon: <CogIcon />,
      access: 'SCHOOL_ADMINISTER',
      useCount: usePausedMailCount,
    },
  ],
  homeCards: [
    {
      column: 'main',
      order: 0,
      access: 'SCHOOL_ADMINISTER',
      load: () => import('./outbox-pause').then((module) => module.PausedMailCard),
    },
  ],
  // There is one, with no id, which the badge and the settings page share.
  typePolicies: { Outbox: { keyFields: [] } },
  recordFields: { SCHOOL: ['viewer'], PERIOD_LOCK: ['viewer'] },
};
