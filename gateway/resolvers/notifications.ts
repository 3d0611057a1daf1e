import type { Resolvers } from '../schema.generated';

export const notificationResolvers: Resolvers = {
  Query: {
    notifications: (_root, query, { rest }) => rest.get('/api/notifications', { query }),
    notificationSettings: (_root, _args, { rest }) => rest.get('/api/notifications/settings'),
  },
  Mutation: {
    notificationsRead: async (_root, body, { rest }) =>
      (await rest.post('/api/notifications/read', { body })).unread,
    notificationSettingsUpdate: (_root, { input }, { rest }) =>
      rest.put('/api/notifications/settings', { body: input }),
    attentionSignal: async (_root, body, { rest }) =>
      (await rest.post('/api/notifications/attention', { body })).active,
  },
};
