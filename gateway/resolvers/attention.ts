import type { Resolvers } from '../schema.generated';

export const attentionResolvers: Resolvers = {
  Query: {
    attention: (_root, query, { rest }) => rest.get('/api/attention', { query }),
  },
};
