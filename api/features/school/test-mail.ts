import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { msg, sayTo } from '../../../languages/server';
import type { Actor } from '../../platform/access/permissions';
import { spendRate } from '../../platform/access/rates';
import type { Services } from '../../platform/actions/transaction';
import { openCourier } from '../../platform/mail/couriers';
import { readLetterhead } from '../../platform/mail/letterhead';
import { classifyFailure } from '../../platform/mail/smtp-failures';
import { conflict } from '../../platform/refusals';
import { HOUR } from '../../platform/time';

const TEST_MAILS = {
  limit: 20,
  windowMs: HOUR,
  message: msg('At most 20 test mails can be sent in an hour.'),
};

export const testMailShape = z
  .object({ address: z.string(), failure: z.string().nullable() })
  .meta({ id: 'TestMail' });
type TestMail = z.infer<typeof testMailShape>;

/** Goes to the admin's own address, and past the queue, so that they see the server's reply at once. */
export async function sendTestMail(services: Services, actor: Actor): Promise<TestMail> {
  const { database, settings, clock } = services;
  const { language = 'en' } = actor;
  const { email: address } = await database.db
    .selectFrom('users')
    .select('email')
    .where('id', '=', actor.id)
    .executeTakeFirstOrThrow();
  if (!address) throw conflict(msg('Your account has no email address to send a test mail to.'));
  if (!settings.smtpUrl) {
    return { address, failure: sayTo(actor, msg('No mail server is set up: SMTP_URL is not set.')) };
  }
  await spendRate(database.db, clock().toISOString(), { key: `test-mail:${actor.id}`, ...TEST_MAILS });

  const courier = openCourier(services);
  try {
    await courier.send({
      id: randomUUID(),
      address,
      ...(await readLetterhead(database.db)),
      language,
      subject: sayTo(actor, msg('A test mail from {school}', { school: actor.school.name })),
      text: sayTo(
        actor,
        msg("You asked for this mail in the school's settings at {address}. Outgoing mail works.", {
          address: settings.publicUrl,
        }),
      ),
    });
  } catch (error) {
    return { address, failure: classifyFailure(error as Error).reason };
  } finally {
    courier.close();
  }
  return { address, failure: null };
}
