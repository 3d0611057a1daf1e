import type { Resolvers } from '../schema.generated';

export const webhookResolvers: Resolvers = {
  Query: {
    webhooks: (_root, _args, { rest }) => rest.get('/api/webhooks'),
    webhookDeliveries: (_root, { webhookId, ...query }, { rest }) =>
      rest.get('/api/webhooks/{id}/deliveries', { path: { id: webhookId }, query }),
  },
  Mutation: {
    async webhookCreate(_root, args, { rest }) {
      const { secret, ...webhook } = await rest.post('/api/webhooks', { body: args });
      return { webhook, secret };
    },
    async webhookRotateSecret(_root, { id }, { rest }) {
      const { secret, ...webhook } = await rest.post('/api/webhooks/{id}/rotate-secret', { path: { id } });
      return { webhook, secret };
    },
    webhookUpdate: (_root, { id, ...body }, { rest }) =>
      rest.put('/api/webhooks/{id}', { path: { id }, body }),
    webhookDelete: async (_root, { id }, { rest }) =>
      (await rest.delete('/api/webhooks/{id}', { path: { id } })).id,
    webhookPause: (_root, { id }, { rest }) => rest.post('/api/webhooks/{id}/pause', { path: { id } }),
    webhookResume: (_root, { id, ...body }, { rest }) =>
      rest.post('/api/webhooks/{id}/resume', { path: { id }, body }),
    webhookTest: (_root, { id }, { rest }) => rest.post('/api/webhooks/{id}/test', { path: { id } }),
    webhookResendFailed: (_root, { id }, { rest }) =>
      rest.post('/api/webhooks/{id}/resend-failed', { path: { id } }),
    webhookDeliveryResend: (_root, { id }, { rest }) =>
      rest.post('/api/webhook-deliveries/{id}/resend', { path: { id } }),
  },
};
