import type { Resolvers } from '../schema.generated';

export const homeworkResolvers: Resolvers = {
  Query: {
    homework: (_root, { filter, ...page }, { rest }) =>
      rest.get('/api/homework', { query: { ...filter, ...page } }),
  },
  Mutation: {
    homeworkHandIn: (_root, body, { rest }) => rest.put('/api/homework/hand-ins', { body }),
    homeworkReturn: (_root, { id, ...body }, { rest }) =>
      rest.post('/api/homework/hand-ins/{id}/return', { path: { id }, body }),
  },
  Summary: {
    handIns: ({ id }, _args, { load }) =>
      load.many('/api/homework/hand-ins', id, { by: 'summaryId', param: 'summaryIds' }),
  },
};
