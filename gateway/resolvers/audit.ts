import type { Resolvers } from '../schema.generated';

export const auditResolvers: Resolvers = {
  Query: {
    auditEntries: (_root, query, { rest }) => rest.get('/api/audit', { query }),
  },
};
