import type { Resolvers, SummaryFilter } from '../schema.generated';
import { idToFind } from './ids';

type FlatFilter = Omit<SummaryFilter, 'period'> & NonNullable<SummaryFilter['period']>;

/** REST takes the period's parts beside the other conditions. */
function flatten(filter: SummaryFilter | null | undefined): FlatFilter {
  const { period, ...conditions } = filter ?? {};
  return { ...conditions, ...period };
}

export const summaryResolvers: Resolvers = {
  Query: {
    summaries: (_root, { filter, ...page }, { rest }) =>
      rest.get('/api/classes/summaries', { query: { ...flatten(filter), ...page } }),
    summary: async (_root, { id, meetingId }, { rest }) => {
      const [ids, meetingIds] = [id, meetingId].map((key) => (key == null ? undefined : idToFind(key)));
      const [summary] = await rest.get('/api/classes/summaries/get', { query: { ids, meetingIds } });
      return summary ?? null;
    },
    summaryCounts: (_root, { filter }, { rest }) =>
      rest.get('/api/classes/summaries/counts', { query: flatten(filter) }),
    summaryActivity: (_root, query, { rest }) => rest.get('/api/classes/coordinator/activity', { query }),
    missingSummaries: (_root, { filter }, { rest }) =>
      rest.get('/api/classes/coordinator/missing', { query: flatten(filter) }),
  },
  Mutation: {
    summarySaveDraft: (_root, { input, ...seen }, { rest }) =>
      rest.put('/api/classes/teacher/update', { body: { ...input, ...seen } }),
    summarySubmit: (_root, { input, ...seen }, { rest }) =>
      rest.post('/api/classes/teacher/submit', { body: { ...input, ...seen } }),
    summaryReview: (_root, body, { rest }) => rest.post('/api/classes/coordinator/review', { body }),
    summarySendBack: (_root, body, { rest }) => rest.post('/api/classes/coordinator/send-back', { body }),
    summaryApprove: (_root, body, { rest }) => rest.post('/api/classes/admin/approve', { body }),
    summaryApproveMany: (_root, body, { rest }) => rest.post('/api/classes/admin/approve-many', { body }),
    summaryReject: (_root, body, { rest }) => rest.post('/api/classes/admin/reject', { body }),
    summaryRemind: (_root, { teacherId }, { rest }) =>
      rest.post('/api/classes/coordinator/remind/{id}', { path: { id: teacherId } }),
  },
  Meeting: {
    summary: ({ id }, _args, { load }) =>
      load.find('/api/classes/summaries/get', id, { by: 'meetingId', param: 'meetingIds' }),
    briefing: ({ id }, _args, { load }) =>
      load.find('/api/classes/summaries/briefings', id, { by: 'meetingId', param: 'meetingIds' }),
  },
  Batch: {
    recentSummaries: ({ id }, query, { load }) =>
      load.many('/api/classes/summaries/recent', id, { by: 'batchId', param: 'batchIds', query }),
  },
};
