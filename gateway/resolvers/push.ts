import type { Resolvers } from '../schema.generated';

export const pushResolvers: Resolvers = {
  Query: {
    pushState: (_root, _args, { rest }) => rest.get('/api/push/subscription'),
  },
  Mutation: {
    pushSubscribe: (_root, { input }, { rest }) => rest.put('/api/push/subscription', { body: input }),
    pushUnsubscribe: (_root, _args, { rest }) => rest.delete('/api/push/subscription'),
  },
};
