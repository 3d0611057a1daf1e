import { NotificationsIcon } from '@blueprintjs/icons';
import type { Feature } from '../../feature';
import { defineStream } from '../../live/stream';
import { bundled } from '../../ui/lazy-component';
import { AttentionReporter } from './attention';
import { NotificationEventsDocument } from './notifications.generated';
import { LIST_PATH, SETTINGS_PATH } from './paths';

const notificationStream = defineStream({
  name: 'notificationEvents',
  document: NotificationEventsDocument,
  apply(event, { refetch }) {
    if (event.__typename === 'NotificationsChanged') refetch(['notifications']);
  },
  reset: ({ refetch }) => refetch(['notifications']),
});

export const notifications: Feature = {
  routes: [
    {
      path: LIST_PATH,
      access: 'SCHOOL_MEMBER',
      load: () => import('./notifications-page').then((module) => module.NotificationsPage),
    },
    {
      path: SETTINGS_PATH,
      access: 'SCHOOL_MEMBER',
      load: () => import('./settings-page').then((module) => module.SettingsPage),
    },
  ],
  menu: [{ label: 'notifications', path: LIST_PATH, icon: <NotificationsIcon />, access: 'SCHOOL_MEMBER' }],
  background: {
    access: 'SCHOOL_MEMBER',
    load: bundled(AttentionReporter),
  },
  streams: [notificationStream],
  recordFields: { NOTIFICATION_SETTINGS: ['notificationSettings'] },
  typePolicies: {
    NotificationSettings: { keyFields: [], fields: { choices: { merge: false } } },
    NotificationConnection: { fields: { nodes: { merge: false } } },
  },
};
