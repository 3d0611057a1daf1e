import { z } from 'zod';
import { route } from '../../../platform/http/route';
import { byIdShape, byIdsShape } from '../../../platform/shapes';
import { leaveShape } from '../../availability';
import { listCoverOptions, readLeaveMeetings } from './queries';
import { settleLeave } from './settle';
import { coverOptionsShape, leaveMeetingsShape, settlementShape } from './shapes';

export const leaveRoutes = [
  route({
    method: 'get',
    path: '/api/availability/leave-meetings',
    summary: 'List the meetings that some leaves overlap',
    permission: 'AVAILABILITY_SEE',
    query: byIdsShape,
    output: z.array(leaveMeetingsShape),
    handle: ({ db, actor, now, query }) => readLeaveMeetings(db, { actor, now }, query.ids),
  }),
  route({
    method: 'get',
    path: '/api/leaves/{id}/cover',
    summary: "List a leave's meetings, with the best substitutes",
    permission: 'TIMETABLE_MANAGE',
    params: byIdShape,
    output: z.array(coverOptionsShape),
    handle: ({ db, actor, now, params }) => listCoverOptions(db, { actor, now }, params.id),
  }),
  route({
    method: 'post',
    path: '/api/leaves/{id}/settle',
    summary: "Cover, move or cancel a leave's meetings",
    permission: 'TIMETABLE_MANAGE',
    params: byIdShape,
    body: settlementShape,
    output: leaveShape,
    handle: ({ actor, params, body, write }) => write((tx) => settleLeave(tx, actor, params.id, body)),
  }),
];
