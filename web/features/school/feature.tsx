import { CogIcon } from '@blueprintjs/icons';
import type { Feature } from '../../feature';
import { bundled } from '../../ui/lazy-component';
import { BrandWatch } from './brand-watch';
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
  background: { access: 'everyone', load: bundled(BrandWatch) },
  // There is one of each, with no id, which the settings page shares with the shell.
  typePolicies: { Brand: { keyFields: [] }, Outbox: { keyFields: [] } },
  recordFields: { SCHOOL: ['viewer', 'brand'], PERIOD_LOCK: ['viewer'] },
};
