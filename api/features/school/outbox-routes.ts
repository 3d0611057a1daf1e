import { z } from 'zod';
import { announce, type Transaction } from '../../platform/actions/transaction';
import { route } from '../../platform/http/route';
import { outboxShape, readOutbox, settleHeldMail, type Outbox } from '../../platform/mail/outbox';
import { requeueFailedMail, resumeMail, takeFailedInvitations } from '../../platform/mail/retry';
import { sendTestMail, testMailShape } from './test-mail';

export const outboxRoutes = [
  route({
    method: 'get',
    path: '/api/school/outbox',
    summary: 'Read the state of outgoing mail',
    permission: 'SCHOOL_ADMINISTER',
    output: outboxShape,
    handle: ({ db, now, services }) => readOutbox({ db, now, settings: services.settings }),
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
    path: '/api/school/outbox/retry',
    summary: 'Retry failed mail',
    permission: 'SCHOOL_ADMINISTER',
    output: outboxShape,
    handle: ({ write }) => write(retryFailedMail),
  }),
  route({
    method: 'post',
    path: '/api/school/outbox/resume',
    summary: 'Resume paused mail',
    permission: 'SCHOOL_ADMINISTER',
    output: outboxShape,
    handle: ({ write }) =>
      write(async (tx) => {
        await resumeMail(tx);
        return readOutbox(tx);
      }),
  }),
  route({
    method: 'post',
    path: '/api/school/outbox/test',
    summary: 'Send a test mail',
    permission: 'SCHOOL_ADMINISTER',
    output: testMailShape,
    handle: async ({ actor, services, write }) => {
      const result = await sendTestMail(services, actor);
      if (!result.failure) await write(resumeMail);
      return result;
    },
  }),
];

async function retryFailedMail(tx: Transaction): Promise<Outbox> {
  await requeueFailedMail(tx);
  await announce(tx, 'InvitationsRetried', { userIds: await takeFailedInvitations(tx) });
  return readOutbox(tx);
}
