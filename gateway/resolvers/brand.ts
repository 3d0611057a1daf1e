import type { Resolvers } from '../schema.generated';

export const brandResolvers: Resolvers = {
  Query: {
    brand: (_root, _args, { rest }) => rest.get('/api/brand'),
  },
  Mutation: {
    brandUpdate: (_root, body, { rest }) => rest.put('/api/brand', { body }),
  },
};
