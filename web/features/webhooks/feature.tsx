import { SendToIcon } from '@blueprintjs/icons';
import type { Feature } from '../../feature';

export const webhooks: Feature = {
  routes: [
    {
      path: '/webhooks',
      access: 'SCHOOL_ADMINISTER',
      load: () => import('./webhooks-page').then((m) => m.WebhooksPage),
    },
    {
      path: '/webhooks/:id',
      access: 'SCHOOL_ADMINISTER',
      load: () => import('./webhook-page').then((m) => m.WebhookPage),
    },
  ],
  menu: [{ label: 'webhooks', path: '/webhooks', icon: <SendToIcon />, access: 'SCHOOL_ADMINISTER' }],
  recordFields: { WEBHOOK: ['webhooks', 'webhookDeliveries'] },
};
