import type { Resolvers } from '../schema.generated';

export const schoolResolvers: Resolvers = {
  Query: {
    outbox: (_root, _args, { rest }) => rest.get('/api/school/outbox'),
  },
  Mutation: {
    schoolUpdate: (_root, { input }, { rest }) => rest.put('/api/school', { body: input }),
    heldMailSettle: (_root, body, { rest }) => rest.post('/api/school/outbox/held', { body }),
    failedMailRetry: (_root, _args, { rest }) => rest.post('/api/school/outbox/retry'),
    pausedMailResume: (_root, _args, { rest }) => rest.post('/api/school/outbox/resume'),
    testMailSend: (_root, _args, { rest }) => rest.post('/api/school/outbox/test'),
  },
};
