import { z } from 'zod';
import { pageShape } from '../../platform/db/paging';
import { route } from '../../platform/http/route';
import { byIdShape } from '../../platform/shapes';
import {
  createWebhook,
  deleteWebhook,
  pauseWebhook,
  resendDelivery,
  resendFailed,
  resumeWebhook,
  rotateSecret,
  updateWebhook,
} from './actions';
import { listDeliveries, listWebhooks } from './queries';
import { sendTest } from './send';
import {
  deliveryQueryShape,
  deliveryShape,
  newWebhookShape,
  webhookEditShape,
  webhookShape,
  webhookWithSecretShape,
} from './shapes';

const permission = 'SCHOOL_ADMINISTER';

export const webhookRoutes = [
  route({
    method: 'get',
    path: '/api/webhooks',
    summary: 'List webhooks',
    permission,
    output: z.array(webhookShape),
    handle: ({ db, now }) => listWebhooks({ db, now }),
  }),
  route({
    method: 'post',
    path: '/api/webhooks',
    summary: 'Add a webhook',
    permission,
    body: newWebhookShape,
    output: webhookWithSecretShape,
    handle: ({ body, write }) => write((tx) => createWebhook(tx, body)),
  }),
  route({
    method: 'put',
    path: '/api/webhooks/{id}',
    summary: 'Edit a webhook',
    permission,
    params: byIdShape,
    body: webhookEditShape,
    output: webhookShape,
    handle: ({ params, body, write }) => write((tx) => updateWebhook(tx, params.id, body)),
  }),
  route({
    method: 'delete',
    path: '/api/webhooks/{id}',
    summary: 'Delete a webhook',
    permission,
    params: byIdShape,
    output: byIdShape,
    handle: ({ params, write }) => write((tx) => deleteWebhook(tx, params.id)),
  }),
  route({
    method: 'post',
    path: '/api/webhooks/{id}/pause',
    summary: 'Pause a webhook',
    permission,
    params: byIdShape,
    output: webhookShape,
    handle: ({ params, write }) => write((tx) => pauseWebhook(tx, params.id)),
  }),
  route({
    method: 'post',
    path: '/api/webhooks/{id}/resume',
    summary: 'Resume a webhook',
    permission,
    params: byIdShape,
    body: z.object({ discardWaiting: z.boolean().default(false) }),
    output: webhookShape,
    handle: ({ params, body, write }) => write((tx) => resumeWebhook(tx, params.id, body)),
  }),
  route({
    method: 'post',
    path: '/api/webhooks/{id}/rotate-secret',
    summary: "Rotate a webhook's secret",
    permission,
    params: byIdShape,
    output: webhookWithSecretShape,
    handle: ({ params, write }) => write((tx) => rotateSecret(tx, params.id)),
  }),
  route({
    method: 'post',
    path: '/api/webhooks/{id}/test',
    summary: 'Send a test to a webhook',
    permission,
    params: byIdShape,
    output: deliveryShape,
    handle: ({ params, services, write }) => sendTest(services, write, params.id),
  }),
  route({
    method: 'post',
    path: '/api/webhooks/{id}/resend-failed',
    summary: "Resend a webhook's failed deliveries",
    permission,
    params: byIdShape,
    output: webhookShape,
    handle: ({ params, write }) => write((tx) => resendFailed(tx, params.id)),
  }),
  route({
    method: 'get',
    path: '/api/webhooks/{id}/deliveries',
    summary: "List a webhook's deliveries",
    permission,
    params: byIdShape,
    query: deliveryQueryShape,
    output: pageShape(deliveryShape),
    handle: ({ db, params, query }) => listDeliveries(db, params.id, query),
  }),
  route({
    method: 'post',
    path: '/api/webhook-deliveries/{id}/resend',
    summary: 'Resend a delivery to its webhook',
    permission,
    params: byIdShape,
    output: deliveryShape,
    handle: ({ params, write }) => write((tx) => resendDelivery(tx, params.id)),
  }),
];
