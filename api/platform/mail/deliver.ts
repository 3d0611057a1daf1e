import { sql, type Selectable, type Updateable } from 'kysely';
import type { Services } from '../actions/transaction';
import type { Tables } from '../db/tables';
import type { Job } from '../jobs/job';
import { HOUR, MINUTE, SECOND, shift } from '../time';
import { MAILS_AT_ONCE, isRefusedForGood, openCourier, type Courier } from './couriers';
import { MAIL_CHANNEL, wakeDelivery } from './queue';

type Mail = Selectable<Tables['mails']>;

const RETRY_AFTER_MS = [MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 3 * HOUR, 8 * HOUR, 12 * HOUR, 24 * HOUR];
/** After this, a mail that a crashed node had taken is due again. */
const CLAIM_MS = 10 * MINUTE;
/** A stopping server waits for the run in progress, so a long queue is worked off in many short ones. */
const RUN_MS = 3 * SECOND;
const MAX_FAILURE_LENGTH = 300;

export const deliverMail: Job = {
  name: 'deliver-mail',
  everyMs: 30 * SECOND,
  wakeOn: MAIL_CHANNEL,
  async run(services) {
    const courier = openCourier(services);
    const endsAt = performance.now() + RUN_MS;
    try {
      while (performance.now() < endsAt) {
        const mails = await claimDueMails(services);
        const changes = await Promise.all(mails.map((mail) => deliver(services, courier, mail)));
        // Nothing is due, or the server is down: the rest keep their attempts for later.
        if (changes.every((change) => change.status === 'QUEUED')) return;
      }
      await wakeDelivery(services.database.db);
    } finally {
      courier.close();
    }
  },
};

async function claimDueMails({ database: { db }, clock }: Services): Promise<Mail[]> {
  const now = clock().toISOString();
  const due = db
    .selectFrom('mails')
    .select('id')
    .where('status', '=', 'QUEUED')
    .where('nextAttemptAt', '<=', now)
    .orderBy('nextAttemptAt')
    .limit(MAILS_AT_ONCE)
    .forUpdate()
    .skipLocked();
  return db
    .updateTable('mails')
    .set({ attempts: sql`attempts + 1`, nextAttemptAt: shift(now, CLAIM_MS) })
    .where(sql<boolean>`id = any(array${due})`)
    .returningAll()
    .execute();
}

async function deliver(
  services: Services,
  courier: Courier,
  mail: Mail,
): Promise<Updateable<Tables['mails']>> {
  const text = mail.secretLink ? `${mail.body}\n\n${mail.secretLink}\n` : mail.body;
  const change = await courier.send({ ...mail, text }).then(
    () => ({ status: courier.outcome, failure: null, secretLink: null }),
    (error: Error) => afterFailure(services, mail, error),
  );
  await services.database.db.updateTable('mails').set(change).where('id', '=', mail.id).execute();
  return change;
}

function afterFailure({ clock, logger }: Services, mail: Mail, error: Error): Updateable<Tables['mails']> {
  // Spam filters quote the link that they object to, and managers read this text.
  const failure = error.message.replace(/token=\S+|\p{Control}/gu, ' ').slice(0, MAX_FAILURE_LENGTH);
  logger.warn({ mailId: mail.id, attempts: mail.attempts, failure }, 'A mail could not be sent');

  const wait = RETRY_AFTER_MS[mail.attempts - 1];
  if (wait === undefined || isRefusedForGood(error)) return { status: 'FAILED', failure, secretLink: null };
  return { status: 'QUEUED', failure, nextAttemptAt: shift(clock().toISOString(), wait) };
}
