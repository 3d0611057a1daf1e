import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { connectDatabase } from '../../../api/app/database';
import { migrations } from '../../../api/migrations/list';
import { migrate } from '../../../api/platform/db/migrate';
import { newSecret } from '../../../api/platform/secrets';
import { DAY, MINUTE } from '../../../api/platform/time';
import { ok } from '../../support/client';
import { noPostgresServer, silentLogger } from '../../support/databases';
import { useMailbox } from '../../support/mail';
import { addRecord } from '../../support/people';
import { databaseForTest } from '../../support/processes';
import { PASSWORD, useSchool } from '../../support/school';

const mailbox = await useMailbox();
const school = useSchool({ env: { SMTP_URL: mailbox.url } });

const mailsTo = async (id: string) => (await ok(school.root.get(`/api/users/${id}/mails`))).nodes;
const retryFailed = () => ok(school.root.post('/api/school/outbox/retry'));

async function deliverAfter(ms: number) {
  await school.travelTo(school.now().getTime() + ms);
  await school.api.runJob('deliver-mail');
}

/** Someone whose invitation the mail server has put off. */
async function inviteInVain() {
  const person = await addRecord(school, 'TEACHER');
  mailbox.refusals.set(person.email, 451);
  await ok(school.root.post(`/api/users/${person.id}/invite`));
  await deliverAfter(0);
  mailbox.refusals.delete(person.email);
  return person;
}

test('a reset link that could not leave within its hour is dropped, and no retry sends it', async () => {
  const { id, email } = await school.add('TEACHER');
  mailbox.refusals.set(email, 451);
  await ok(school.visitor().post('/api/authentication/password-recovery', { email }));
  await expect.poll(() => mailsTo(id)).toMatchObject([{ failure: expect.stringContaining('451') }]);

  mailbox.refusals.delete(email);
  await deliverAfter(55 * MINUTE);
  await retryFailed();
  await deliverAfter(0);

  expect(mailbox.to(email)).toEqual([]);
  expect(await mailsTo(id)).toMatchObject([
    { status: 'FAILED', failure: expect.stringContaining('out of date') },
  ]);
});

test('an invitation that expired in the queue is made afresh by a retry, once, with a link that works', async () => {
  const { id, email } = await inviteInVain();
  await deliverAfter(8 * DAY);
  expect(mailbox.to(email)).toEqual([]);

  await retryFailed();
  await retryFailed();
  const { token } = await mailbox.next(email);
  await ok(school.visitor().post('/api/authentication/accept-invitation', { token, password: PASSWORD }));
  expect(await mailsTo(id)).toHaveLength(1);
});

test('a waiting mail whose link has been revoked is not sent, nor made afresh', async () => {
  const { id, email } = await inviteInVain();
  await ok(school.root.post(`/api/users/${id}/deactivate`));
  await deliverAfter(2 * MINUTE);
  await retryFailed();
  await deliverAfter(0);

  expect(mailbox.to(email)).toEqual([]);
});

test.skipIf(noPostgresServer)('an upgrade ties the mail that was unsent to its links', async () => {
  const database = await connectDatabase(await databaseForTest('server', 'blank'), silentLogger);
  onTestFinished(() => database.close());
  const { db } = database;
  const { secret, hash } = newSecret();
  await migrate(db, migrations.slice(0, 6));
  await sql`insert into users (name, email, roles, time_zone, created_at)
    values ('Sample', 'a@example.com', '{TEACHER}', 'UTC', now())`.execute(db);
  await sql`insert into secret_links (hash, purpose, expires_at) values (${hash}, 'reset', '2027-01-01Z')`.execute(
    db,
  );
  await sql`insert into mails (user_id, address, body, next_attempt_at, created_at, subject, status, secret_link)
    select id, email, '', now(), now(), old.* from users, (values
      ('A notice', 'FAILED', null),
      ('Reset your password for Sample', 'QUEUED', ${`https://school.example/reset?token=${secret}`}),
      ('You are invited to Sample', 'FAILED', null)
    ) as old`.execute(db);

  await migrate(db, migrations);

  const mails = db.selectFrom('mails').select(['linkPurpose', 'linkHash', 'expiresAt']).orderBy('subject');
  expect(await mails.execute()).toEqual([
    { linkPurpose: null, linkHash: null, expiresAt: null },
    { linkPurpose: 'reset', linkHash: hash, expiresAt: '2027-01-01T00:00:00.000Z' },
    { linkPurpose: 'invitation', linkHash: null, expiresAt: null },
  ]);
});
