import type { Resolvers } from '../schema.generated';

export const classResolvers: Resolvers = {
  Query: {
    class: (_root, { id }, { rest }) => rest.find('/api/classes/get', { query: { id } }),
  },
  Mutation: {
    classCreate: (_root, { input }, { rest }) => rest.post('/api/classes/add', { body: input }),
    classUpdate: (_root, { id, input }, { rest }) =>
      rest.put('/api/classes/update', { body: { ...input, id } }),
    classDelete: (_root, { id }, { rest }) => rest.delete('/api/classes/delete', { query: { id } }),
  },
  Class: {
    meetings: ({ id }, _args, { load }) => load.many('/api/classes/meetings', id, { by: 'classId' }),
  },
};
