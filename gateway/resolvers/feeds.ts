import type { Resolvers } from '../schema.generated';

export const feedResolvers: Resolvers = {
  Query: {
    calendarFeedCreatedAt: async (_root, _args, { rest }) => (await rest.get('/api/feeds/own')).createdAt,
  },
  Mutation: {
    calendarFeedCreate: async (_root, _args, { rest }) => (await rest.post('/api/feeds/own')).url,
    calendarFeedRevoke: async (_root, _args, { rest }) =>
      (await rest.delete('/api/feeds/own')).createdAt === null,
  },
};
