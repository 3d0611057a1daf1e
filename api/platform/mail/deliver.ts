import { sql } from 'kysely';
import type { Services } from '../actions/transaction';
import { deliveryJob } from '../delivery/job';
import type { Sender } from '../delivery/queue';
import { HOUR, MINUTE } from '../time';
import { openCourier } from './couriers';
import { classifyFailure } from './smtp-failures';
import { MAILS_AT_ONCE } from './smtp-options';

export const deliverMail = deliveryJob('deliver-mail', {
  table: 'mails',
  concurrency: MAILS_AT_ONCE,
  retryAfterMs: [MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 3 * HOUR, 8 * HOUR, 12 * HOUR, 24 * HOUR],
  whenFinished: { secretLink: null, linkHash: null },
  // The foreign key clears the hash when the link is used, replaced or revoked.
  isObsolete: sql`link_purpose is not null and link_hash is null`,
  openSender,
});

function openSender(services: Services): Sender<'mails'> {
  const courier = openCourier(services);
  return {
    async send({ id, address, subject, body, secretLink }) {
      const text = secretLink ? `${body}\n\n${secretLink}\n` : body;
      try {
        await courier.send({ id, address, subject, text });
        return { kind: 'delivered', status: courier.outcome };
      } catch (error) {
        const { kind, reason } = classifyFailure(error as Error);
        // The reason is also logged and kept with a pause, where erasing the person would not reach it.
        return { kind, reason: reason.replaceAll(address, 'recipient') };
      }
    },
    close: () => courier.close(),
  };
}
