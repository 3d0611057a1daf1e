import { pageShape } from '../../../platform/db/paging';
import { route } from '../../../platform/http/route';
import { byIdShape } from '../../../platform/shapes';
import { approveLeave, declineLeave, requestLeave, withdrawLeave } from './actions';
import { listLeaves, readLeave } from './queries';
import { declineShape, leaveQueryShape, leaveRequestShape, leaveShape } from './shapes';

export const leaveRoutes = [
  route({
    method: 'get',
    path: '/api/leaves',
    summary: "List teachers' leave",
    permission: 'AVAILABILITY_SEE',
    query: leaveQueryShape,
    output: pageShape(leaveShape),
    handle: ({ db, actor, now, query }) => listLeaves(db, { actor, now }, query),
  }),
  route({
    method: 'get',
    path: '/api/leaves/{id}',
    summary: 'Read a leave',
    permission: 'AVAILABILITY_SEE',
    params: byIdShape,
    output: leaveShape,
    handle: ({ db, actor, now, params }) => readLeave(db, { actor, now }, params.id),
  }),
  route({
    method: 'post',
    path: '/api/leaves',
    summary: 'Ask for leave, or enter it for a teacher',
    permission: 'AVAILABILITY_MANAGE',
    body: leaveRequestShape,
    output: leaveShape,
    handle: ({ actor, body, write }) => write((tx) => requestLeave(tx, actor, body)),
  }),
  route({
    method: 'post',
    path: '/api/leaves/{id}/approve',
    summary: 'Approve leave',
    permission: 'LEAVE_DECIDE',
    params: byIdShape,
    output: leaveShape,
    handle: ({ actor, params, write }) => write((tx) => approveLeave(tx, actor, params.id)),
  }),
  route({
    method: 'post',
    path: '/api/leaves/{id}/decline',
    summary: 'Decline leave',
    permission: 'LEAVE_DECIDE',
    params: byIdShape,
    body: declineShape,
    output: leaveShape,
    handle: ({ actor, params, body, write }) => write((tx) => declineLeave(tx, actor, params.id, body.note)),
  }),
  route({
    method: 'post',
    path: '/api/leaves/{id}/withdraw',
    summary: 'Withdraw leave',
    permission: 'AVAILABILITY_MANAGE',
    params: byIdShape,
    output: leaveShape,
    handle: ({ actor, params, write }) => write((tx) => withdrawLeave(tx, actor, params.id)),
  }),
];
