import type { Resolvers } from '../schema.generated';

export const freeTimeResolvers: Resolvers = {
  Query: {
    freeTimes: (_root, { input }, { rest }) => rest.post('/api/free-times', { body: input }),
    async freeSlots(_root, { input }, { rest }) {
      const { teachers } = await rest.post('/api/free-times', { body: input });
      return teachers.flatMap(({ teacher, slots }) => slots.map((slot) => ({ teacher, ...slot })));
    },
    bookedShares: (_root, { period, ...filter }, { rest }) =>
      rest.get('/api/services/report/booked-share', { query: { ...period, ...filter } }),
  },
};
