import { sql } from 'kysely';
import type { Services } from '../actions/transaction';
import type { Db } from '../db/database';
import { deliveryJob } from '../delivery/job';
import type { Sender } from '../delivery/queue';
import type { Job } from '../jobs/job';
import { HOUR, MINUTE } from '../time';
import { openCourier, type AttachedFile } from './couriers';
import { classifyFailure } from './smtp-failures';
import { MAILS_AT_ONCE } from './smtp-options';

/** For each kind of attachment, how to make the file. */
type FileMakers = Record<string, (db: Db, id: string) => Promise<AttachedFile>>;

export function deliverMail(fileMakers: FileMakers): Job {
  return deliveryJob('deliver-mail', {
    table: 'mails',
    concurrency: MAILS_AT_ONCE,
    retryAfterMs: [MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 3 * HOUR, 8 * HOUR, 12 * HOUR, 24 * HOUR],
    whenFinished: { secretLink: null, linkHash: null },
    // The foreign key clears the hash when the link is used, replaced or revoked.
    isObsolete: sql`link_purpose is not null and link_hash is null`,
    openSender: (services) => openSender(services, fileMakers),
  });
}

function openSender(services: Services, fileMakers: FileMakers): Sender<'mails'> {
  const courier = openCourier(services);
  return {
    async send({ id, address, subject, body, secretLink, attachment }) {
      const text = secretLink ? `${body}\n\n${secretLink}\n` : body;
      try {
        const isSent = attachment && courier.outcome === 'SENT';
        const file = isSent
          ? await fileMakers[attachment.kind]?.(services.database.db, attachment.id)
          : undefined;
        await courier.send({ id, address, subject, text, file });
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
