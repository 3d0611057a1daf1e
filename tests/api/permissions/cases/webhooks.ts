import { ok } from '../../../support/client';
import { ADMINS, permissionCase, type World } from '../case';

const events = ['invoice.paid'];

/** It names the school's own port, and the guard refuses even that, so nothing is ever called. */
function addressIn({ school }: World) {
  return `https://localhost:${new URL(school.url).port}/`;
}

/** Takes the place of any other, since a school may have only a few. */
async function addWebhook(world: World) {
  const { root, db } = world.school;
  await db.deleteFrom('webhooks').execute();
  return ok(root.post('/api/webhooks', { url: addressIn(world), events }));
}

async function addPaused(world: World) {
  return ok(world.school.root.post(`/api/webhooks/${(await addWebhook(world)).id}/pause`));
}

async function addDelivery(world: World) {
  const webhook = await addPaused(world);
  return { ...(await ok(world.school.root.post(`/api/webhooks/${webhook.id}/test`))), webhookId: webhook.id };
}

function caseById(
  route: string,
  field: string,
  prepare: (world: World) => Promise<{ id: string }> = addWebhook,
) {
  const [method, path = ''] = route.split(' ');
  const selection = method === 'DELETE' ? '' : '{ __typename }';
  return permissionCase({
    route,
    field: `Mutation.${field}`,
    all: ADMINS,
    prepare,
    rest: ({ id }) => ({ path: path.replace('{id}', id), body: method === 'DELETE' ? undefined : {} }),
    graphql: ({ id }) => [`mutation ($id: ID!) { ${field}(id: $id) ${selection} }`, { id }],
  });
}

export const cases = [
  permissionCase({
    route: 'GET /api/webhooks',
    field: 'Query.webhooks',
    all: ADMINS,
    prepare: addWebhook,
    graphql: () => ['{ webhooks { id } }'],
    shows: ({ id }) => id,
  }),
  permissionCase({
    route: 'POST /api/webhooks',
    field: 'Mutation.webhookCreate',
    all: ADMINS,
    prepare: addWebhook,
    rest: ({ url }) => ({ body: { url, events } }),
    graphql: ({ url }) => [
      `mutation { webhookCreate(url: "${url}", events: ["invoice.paid"]) { webhook { id url } secret } }`,
    ],
  }),
  permissionCase({
    route: 'GET /api/webhooks/{id}/deliveries',
    field: 'Query.webhookDeliveries',
    all: ADMINS,
    prepare: addDelivery,
    rest: ({ webhookId }) => ({ path: `/api/webhooks/${webhookId}/deliveries` }),
    graphql: ({ webhookId }) => [`{ webhookDeliveries(webhookId: "${webhookId}") { nodes { id } } }`],
    shows: ({ id }) => id,
  }),
  caseById('PUT /api/webhooks/{id}', 'webhookUpdate'),
  caseById('DELETE /api/webhooks/{id}', 'webhookDelete'),
  caseById('POST /api/webhooks/{id}/pause', 'webhookPause'),
  caseById('POST /api/webhooks/{id}/resume', 'webhookResume', addPaused),
  caseById('POST /api/webhooks/{id}/rotate-secret', 'webhookRotateSecret'),
  caseById('POST /api/webhooks/{id}/test', 'webhookTest'),
  caseById('POST /api/webhooks/{id}/resend-failed', 'webhookResendFailed'),
  caseById('POST /api/webhook-deliveries/{id}/resend', 'webhookDeliveryResend', addDelivery),
];
