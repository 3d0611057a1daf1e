import type { Resolvers } from '../schema.generated';

export const absenceResolvers: Resolvers = {
  Query: {
    absences: (_root, query, { rest }) => rest.get('/api/absences', { query }),
    absencePeriods: (_root, query, { rest }) => rest.get('/api/absences/periods', { query }),
  },
  Mutation: {
    absenceReport: (_root, body, { rest }) => rest.post('/api/absences', { body }),
    absenceWithdraw: (_root, path, { rest }) => rest.delete('/api/absences/{id}', { path }),
    absencePeriodReport: (_root, { input }, { rest }) => rest.post('/api/absences/periods', { body: input }),
    absencePeriodWithdraw: (_root, path, { rest }) => rest.delete('/api/absences/periods/{id}', { path }),
  },
  Meeting: {
    absences: ({ id }, _args, { load }) => load.many('/api/absences/of-meetings', id, { by: 'meetingId' }),
  },
  Absence: {
    meeting: ({ meetingId }, _args, { load }) => load.one('/api/meetings', meetingId),
  },
};
