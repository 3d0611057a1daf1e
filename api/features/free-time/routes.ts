import { route } from '../../platform/http/route';
import { findFreeTimes } from './search';
import { freeTimesShape, timeSearchShape } from './shapes';

export const freeTimeRoutes = [
  route({
    method: 'post',
    path: '/api/free-times',
    summary: 'Find the weekly times that are free for a new class',
    permission: 'TIMETABLE_MANAGE',
    writes: false,
    body: timeSearchShape,
    output: freeTimesShape,
    handle: ({ db, actor, now, body }) => findFreeTimes(db, { actor, now }, body),
  }),
];
