import type { Resolvers } from '../schema.generated';
import { idToFind } from './ids';

export const planningResolvers: Resolvers = {
  Query: {
    classCreatePreview: (_root, { input, ...args }, { rest }) =>
      rest.post('/api/classes/add/preview', { body: { ...input, ...args } }),
    classUpdatePreview: (_root, { input, ...args }, { rest }) =>
      rest.post('/api/classes/update/preview', { body: { ...input, ...args } }),
    meetingPreview: (_root, { id, ...query }, { rest }) =>
      rest.get('/api/meetings/{id}/preview', { path: { id }, query }),
    meetingRestorePreview: (_root, { meetingId: id }, { rest }) =>
      rest.find('/api/meetings/{id}/restore/preview', { path: { id: idToFind(id) } }),
    holidayStartedMeetings: (_root, body, { rest }) => rest.post('/api/meetings/holiday/started', { body }),
    holidayPreview: (_root, body, { rest }) => rest.post('/api/meetings/holiday/preview', { body }),
    freeTeachers: (_root, { meetingId: id }, { rest }) =>
      rest.get('/api/meetings/{id}/free-teachers', { path: { id } }),
    clockChanges: (_root, query, { rest }) => rest.get('/api/classes/clock-changes', { query }),
  },
  Mutation: {
    holidayCancel: (_root, { input }, { rest }) => rest.post('/api/meetings/holiday', { body: input }),
  },
};
