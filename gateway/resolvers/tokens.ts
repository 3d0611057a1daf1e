import type { Resolvers } from '../schema.generated';

export const tokenResolvers: Resolvers = {
  Query: {
    apiTokens: (_root, args, { rest }) => rest.get('/api/tokens', { query: args }),
  },
  Mutation: {
    apiTokenCreate: (_root, args, { rest }) => rest.post('/api/tokens', { body: args }),
    apiTokenRevoke: async (_root, { id }, { rest }) =>
      (await rest.delete('/api/tokens/{id}', { path: { id } })).id,
  },
};
