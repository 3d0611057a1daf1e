import type { Resolvers } from '../schema.generated';

export const viewerResolvers: Resolvers = {
  Query: {
    viewer: (_root, _args, { rest }) => rest.get('/api/authentication/current-user'),
  },
  Viewer: {
    user: (viewer) => viewer,
    cursor: async (_viewer, _args, { rest }) => (await rest.get('/api/events/head')).cursor,
    school: (_viewer, _args, { rest }) => rest.get('/api/school'),
  },
};
