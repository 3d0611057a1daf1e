import type { Resolvers } from '../schema.generated';
import { idToFind } from './ids';

export const availabilityResolvers: Resolvers = {
  Query: {
    availability: (_root, { teacherId }, { rest }) =>
      rest.find('/api/availability/teachers/{id}', { path: { id: idToFind(teacherId) } }),
    statedHours: (_root, query, { rest }) => rest.get('/api/availability/hours', { query }),
    leave: (_root, { id }, { rest }) => rest.find('/api/leaves/{id}', { path: { id: idToFind(id) } }),
    leaves: (_root, query, { rest }) => rest.get('/api/leaves', { query }),
    leaveCoverOptions: (_root, path, { rest }) => rest.get('/api/leaves/{id}/cover', { path }),
    holidays: (_root, query, { rest }) => rest.get('/api/holidays', { query }),
  },
  Mutation: {
    availabilitySet: async (_root, { teacherId: id, ...body }, { rest }) =>
      (await rest.put('/api/availability/teachers/{id}/hours', { path: { id }, body })).slots,
    teacherSubjectsSet: (_root, { teacherId: id, ...body }, { rest }) =>
      rest.put('/api/availability/teachers/{id}/subjects', { path: { id }, body }),
    leaveRequest: (_root, body, { rest }) => rest.post('/api/leaves', { body }),
    leaveApprove: (_root, path, { rest }) => rest.post('/api/leaves/{id}/approve', { path }),
    leaveDecline: (_root, { id, ...body }, { rest }) =>
      rest.post('/api/leaves/{id}/decline', { path: { id }, body }),
    leaveWithdraw: (_root, path, { rest }) => rest.post('/api/leaves/{id}/withdraw', { path }),
    leaveSettle: (_root, { id, ...body }, { rest }) =>
      rest.post('/api/leaves/{id}/settle', { path: { id }, body }),
    holidayCreate: (_root, body, { rest }) => rest.post('/api/holidays', { body }),
    holidayDelete: (_root, { id, ...query }, { rest }) =>
      rest.delete('/api/holidays/{id}', { path: { id }, query }),
  },
  Leave: {
    meetings: async ({ id }, _args, { load }) =>
      (await load.find('/api/availability/leave-meetings', id))?.meetings ?? [],
  },
};
