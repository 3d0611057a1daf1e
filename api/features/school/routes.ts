import { z } from 'zod';
import { route } from '../../http/route';
import { needsSetup, readSchool } from './queries';
import { schoolShape } from './shapes';

export const schoolRoutes = [
  route({
    method: 'get',
    path: '/api/school',
    summary: "Read the school's settings",
    permission: 'signedIn',
    output: schoolShape,
    handle: ({ actor }) => actor.school,
  }),
  route({
    method: 'get',
    path: '/api/school/public',
    summary: 'Read what the public pages show of the school',
    permission: 'public',
    output: schoolShape.pick({ name: true, registrationOpen: true }).extend({ setupNeeded: z.boolean() }),
    handle: async ({ db }) => ({ ...(await readSchool(db)), setupNeeded: await needsSetup(db) }),
  }),
];
