import type { Resolvers } from '../schema.generated';
import { idToFind } from './ids';

export const classResolvers: Resolvers = {
  Query: {
    class: (_root, { id }, { rest }) => rest.find('/api/classes/get', { query: { id: idToFind(id) } }),
    classSearch: (_root, args, { rest }) => rest.get('/api/classes/search', { query: args }),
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
