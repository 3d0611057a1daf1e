import { z } from 'zod';
import { route } from '../../../platform/http/route';
import { listHolidays } from './queries';
import { holidayQueryShape, holidayShape } from './shapes';

/** Adding and removing a holiday change meetings, so those routes are the timetable's. */
export const holidayRoutes = [
  route({
    method: 'get',
    path: '/api/holidays',
    summary: 'List holidays',
    permission: 'TIMETABLE_SEE',
    query: holidayQueryShape,
    output: z.array(holidayShape),
    handle: ({ db, actor, now, query }) => listHolidays(db, { actor, now }, query),
  }),
];
