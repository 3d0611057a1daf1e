import type { Resolvers } from '../schema.generated';
import { idToFind } from './ids';

export const meetingResolvers: Resolvers = {
  Query: {
    meetings: (_root, { filter, ...range }, { rest }) =>
      rest.get('/api/meetings/calendar', { query: { ...filter, ...range } }),
    meeting: (_root, { id }, { rest }) => rest.find('/api/meetings/{id}', { path: { id: idToFind(id) } }),
    upcomingMeetings: (_root, { filter, ...page }, { rest }) =>
      rest.get('/api/meetings/upcoming', { query: { ...filter, ...page } }),
    meetingsNeedingCover: (_root, { filter, ...page }, { rest }) =>
      rest.get('/api/meetings/needing-cover', { query: { ...filter, ...page } }),
    cancelledMeetings: (_root, { filter, ...page }, { rest }) =>
      rest.get('/api/services/cancelled-meetings', { query: { ...filter, ...page } }),
  },
  Mutation: {
    meetingReschedule: (_root, { id, ...body }, { rest }) =>
      rest.post('/api/meetings/{id}/reschedule', { path: { id }, body }),
    meetingCancel: (_root, { id, ...body }, { rest }) =>
      rest.post('/api/meetings/{id}/cancel', { path: { id }, body }),
    meetingRestore: (_root, { id, ...body }, { rest }) =>
      rest.post('/api/meetings/{id}/restore', { path: { id }, body }),
    meetingMarkTeacherNoShow: (_root, { id, ...body }, { rest }) =>
      rest.post('/api/meetings/{id}/teacher-no-show', { path: { id }, body }),
    meetingAssignTeacher: (_root, { id, ...body }, { rest }) =>
      rest.post('/api/meetings/{id}/cover', { path: { id }, body }),
    meetingBookMakeUp: (_root, { id, ...body }, { rest }) =>
      rest.post('/api/meetings/{id}/make-up', { path: { id }, body }),
  },
  Meeting: {
    class: ({ classId }, _args, { load }) => load.find('/api/classes', classId),
    students: async ({ id }, _args, { load }) =>
      (await load.find('/api/meetings/students', id))?.students ?? [],
    makesUpFor: ({ makesUpForId }, _args, { load }) =>
      makesUpForId ? load.find('/api/meetings', makesUpForId) : null,
    makeUp: ({ makeUpId }, _args, { load }) => (makeUpId ? load.find('/api/meetings', makeUpId) : null),
  },
};
