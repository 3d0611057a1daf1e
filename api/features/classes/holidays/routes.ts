import { z } from 'zod';
import { route } from '../../../platform/http/route';
import { byIdShape, flagShape } from '../../../platform/shapes';
import { holidayShape } from '../../availability';
import { createHoliday, holidayInputShape, holidayRemovalShape, removeHoliday } from './actions';

export const holidayRoutes = [
  route({
    method: 'post',
    path: '/api/holidays',
    summary: 'Add a holiday, and cancel its meetings',
    permission: 'TIMETABLE_MANAGE',
    body: holidayInputShape,
    output: holidayShape,
    handle: ({ actor, body, write }) => write((tx) => createHoliday(tx, actor, body)),
  }),
  route({
    method: 'delete',
    path: '/api/holidays/{id}',
    summary: 'Remove a holiday',
    permission: 'TIMETABLE_MANAGE',
    params: byIdShape,
    query: z.object({ restore: flagShape.optional() }),
    output: holidayRemovalShape,
    handle: ({ actor, params, query, write }) =>
      write((tx) => removeHoliday(tx, actor, params.id, query.restore ?? false)),
  }),
];
