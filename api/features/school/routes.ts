import { z } from 'zod';
import { route } from '../../platform/http/route';
import { dateShape } from '../../platform/shapes';
import { updateSchool } from './actions';
import { outboxRoutes } from './outbox-routes';
import { lockPeriod, unlockPeriod } from './period-lock';
import { needsSetup, readSchool } from './queries';
import { schoolChangeShape, schoolShape } from './shapes';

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
    output: schoolShape
      .pick({ name: true, registrationOpen: true })
      .extend({ setupNeeded: z.boolean(), signOnName: z.string().optional() }),
    handle: async ({ db, services }) => ({
      ...(await readSchool(db)),
      setupNeeded: await needsSetup(db),
      signOnName: services.settings.signOn?.name,
    }),
  }),
  route({
    method: 'put',
    path: '/api/school',
    summary: "Change the school's settings",
    permission: 'SCHOOL_ADMINISTER',
    body: schoolChangeShape,
    output: schoolShape,
    handle: ({ body, write }) => write((tx) => updateSchool(tx, body)),
  }),
  ...outboxRoutes,
  route({
    method: 'post',
    path: '/api/services/report/lock',
    summary: 'Lock a period',
    permission: 'PERIOD_LOCK',
    body: z.object({ through: dateShape, unapprovedCount: z.int().min(0).nullish() }),
    output: schoolShape,
    handle: ({ actor, body, write }) => write((tx) => lockPeriod(tx, actor, body)),
  }),
  route({
    method: 'post',
    path: '/api/services/report/unlock',
    summary: 'Unlock a period',
    permission: 'PERIOD_UNLOCK',
    body: z.object({ from: dateShape.nullish() }),
    output: schoolShape,
    handle: ({ body, write }) => write((tx) => unlockPeriod(tx, body)),
  }),
];
