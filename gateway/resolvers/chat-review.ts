import type { Resolvers } from '../schema.generated';
import { idToFind } from './ids';

export const chatReviewResolvers: Resolvers = {
  Query: {
    openReportCount: async (_root, _args, { rest }) =>
      (await rest.get('/api/services/chat/review/open-reports')).count,
    pausedGroupCount: async (_root, _args, { rest }) =>
      (await rest.get('/api/services/chat/review/paused-groups')).count,
    messageReports: (_root, query, { rest }) => rest.get('/api/services/chat/review/reports', { query }),
    reviewableThreads: (_root, query, { rest }) => rest.get('/api/services/chat/review/threads', { query }),
    threadTranscript: (_root, { threadId, ...query }, { rest }) =>
      rest.find('/api/services/chat/review/threads/{id}', { path: { id: idToFind(threadId) }, query }),
  },
  Mutation: {
    messageReport: async (_root, { id, reason }, { rest }) =>
      (await rest.post('/api/services/chat/message/{id}/report', { path: { id }, body: { reason } })).id,
    messageHide: (_root, path, { rest }) =>
      rest.post('/api/services/chat/review/messages/{id}/hide', { path }),
    messageReportDismiss: (_root, path, { rest }) =>
      rest.post('/api/services/chat/review/reports/{id}/dismiss', { path }),
    messageReportUphold: (_root, path, { rest }) =>
      rest.post('/api/services/chat/review/reports/{id}/uphold', { path }),
    reviewedGroupAddAdult: (_root, { threadId: id, personId }, { rest }) =>
      rest.post('/api/services/chat/review/threads/{id}/add-adult', { path: { id }, body: { personId } }),
    reviewedGroupClose: (_root, { threadId: id }, { rest }) =>
      rest.post('/api/services/chat/review/threads/{id}/close', { path: { id } }),
    reviewedGroupReopen: (_root, { threadId: id }, { rest }) =>
      rest.post('/api/services/chat/review/threads/{id}/reopen', { path: { id } }),
  },
};
