import type { Resolvers } from '../schema.generated';

export const familyResolvers: Resolvers = {
  Query: {
    wardOverviews: (_root, _args, { rest }) => rest.get('/api/families/overviews'),
    mailContacts: (_root, query, { rest }) => rest.get('/api/families/mail-contacts', { query }),
  },
  Mutation: {
    guardianLink: (_root, { studentId, ...body }, { rest }) =>
      rest.put('/api/users/{id}/guardians', { path: { id: studentId }, body }),
    guardianAdd: (_root, { studentId, input }, { rest }) =>
      rest.post('/api/users/{id}/guardians', { path: { id: studentId }, body: input }),
    guardianUnlink: (_root, path, { rest }) => rest.delete('/api/families/guardians/{id}', { path }),
  },
  WardOverview: {
    lastSummary: ({ lastSummaryId }, _args, { load }) =>
      lastSummaryId ? load.find('/api/classes/summaries/get', lastSummaryId) : null,
  },
  User: {
    guardians: ({ id }, _args, { load }) => load.many('/api/families/guardians', id, { by: 'studentId' }),
    wards: async ({ id }, _args, { load }) => (await load.find('/api/families/wards', id))?.wards ?? [],
  },
};
