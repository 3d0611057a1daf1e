import { z } from 'zod';
import { route } from '../../platform/http/route';
import { readAttention } from './queries';
import { attentionQueryShape, groupShape } from './shapes';

export const attentionRoutes = [
  route({
    method: 'get',
    path: '/api/attention',
    summary: 'List what needs a coordinator or an admin',
    permission: 'TIMETABLE_MANAGE',
    query: attentionQueryShape,
    output: z.array(groupShape),
    handle: ({ db, actor, now, query }) => readAttention(db, { actor, now }, query),
  }),
];
