import type { Resolvers } from '../schema.generated';
import { idToFind } from './ids';

const ROSTERS = '/api/batches/rosters';

export const batchResolvers: Resolvers = {
  Query: {
    batches: (_root, { filter, ...page }, { rest }) =>
      rest.get('/api/batches', { query: { ...filter, ...page } }),
    batch: (_root, { id }, { rest }) => rest.find('/api/batches/get', { query: { id: idToFind(id) } }),
  },
  Mutation: {
    batchCreate: (_root, { input }, { rest }) => rest.post('/api/batches/add', { body: input }),
    batchUpdate: (_root, { id, input }, { rest }) =>
      rest.put('/api/batches/update', { body: { ...input, id } }),
    batchDelete: (_root, { id }, { rest }) => rest.delete('/api/batches/delete', { query: { id } }),
    batchEnrol: (_root, { id, input }, { rest }) =>
      rest.post('/api/batches/{id}/enrolments', { path: { id }, body: input }),
    enrolmentUpdate: (_root, { id, input }, { rest }) =>
      rest.put('/api/enrolments/{id}', { path: { id }, body: input }),
    enrolmentDelete: (_root, { id }, { rest }) => rest.delete('/api/enrolments/{id}', { path: { id } }),
  },
  Batch: {
    coordinators: async ({ id }, _args, { load }) => (await load.find(ROSTERS, id))?.coordinators ?? [],
    students: async ({ id }, _args, { load }) => (await load.find(ROSTERS, id))?.students ?? [],
    canManage: async ({ id }, _args, { load }) => (await load.find(ROSTERS, id))?.canManage ?? false,
    enrolments: ({ id }, _args, { load }) => load.many('/api/batches/enrolments', id, { by: 'batchId' }),
    classes: ({ id }, _args, { load }) => load.many('/api/batches/classes', id, { by: 'batchId' }),
  },
};
