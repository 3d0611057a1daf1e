import { z } from 'zod';
import { route } from '../../platform/http/route';
import { outboxShape, readOutbox, settleHeldMail } from '../../platform/mail/outbox';
import { dateShape } from '../../platform/shapes';
import { updateSchool } from './actions';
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
    output: schoolShape.pick({ name: true, registrationOpen: true }).extend({ setupNeeded: z.boolean() }),
    handle: async ({ db }) => ({ ...(await readSchool(db)), setupNeeded: await needsSetup(db) }),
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
  route({
    method: 'get',
    path: '/api/school/outbox',
    summary: 'Read the state of outgoing mail',
    permission: 'SCHOOL_ADMINISTER',
    output: outboxShape,
    handle: ({ db, services }) => readOutbox(db, services.settings),
  }),
  route({
    method: 'post',
    path: '/api/school/outbox/held',
    summary: 'Send or discard held mail',
    permission: 'SCHOOL_ADMINISTER',
    body: z.object({ send: z.boolean() }),
    output: outboxShape,
    handle: ({ body, write }) => write((tx) => settleHeldMail(tx, body)),
  }),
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
