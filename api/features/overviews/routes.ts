import { z } from 'zod';
import { route } from '../../platform/http/route';
import { readWardOverviews } from './queries';
import { wardOverviewShape } from './shapes';

export const overviewRoutes = [
  route({
    method: 'get',
    path: '/api/families/overviews',
    summary: "Read how things stand for each of one's wards",
    permission: 'signedIn',
    output: z.array(wardOverviewShape),
    handle: ({ db, actor, now }) => readWardOverviews(db, { actor, now }),
  }),
];
