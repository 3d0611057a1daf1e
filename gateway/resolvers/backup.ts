import type { Resolvers } from '../schema.generated';

export const backupResolvers: Resolvers = {
  Query: {
    backupStatus: (_root, _args, { rest }) => rest.get('/api/backup/status'),
  },
};
