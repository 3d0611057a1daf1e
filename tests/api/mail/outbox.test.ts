import { expect, onTestFinished, test, vi } from 'vitest';
import { queueMail } from '../../../api/features/accounts/mail';
import { transact } from '../../../api/platform/actions/transaction';
import { openCourier } from '../../../api/platform/mail/couriers';
import { DAY, MINUTE } from '../../../api/platform/time';
import { ok } from '../../support/client';
import { useMailbox } from '../../support/mail';
import { addRecord, newAddress } from '../../support/people';
import { useSchool } from '../../support/school';

const mailbox = await useMailbox();
const school = useSchool({ env: { SMTP_URL: mailbox.url, MAIL_FROM: 'Sample School <office@example.org>' } });

const NOTICE = { subject: 'A notice', body: 'The class has moved.' };

async function send(ids: string[], letter = NOTICE) {
  await transact(school.api.services, (tx) => queueMail(tx, ids, () => letter));
  await school.api.runJob('deliver-mail');
}

async function deliverAfter(ms: number) {
  await school.travelTo(school.now().getTime() + ms);
  await school.api.runJob('deliver-mail');
}

const latestMail = async (id: string) => (await ok(school.root.get(`/api/users/${id}/mails`))).nodes[0];

test('what people typed stays text, in the body and in the headers', async () => {
  const { id, email } = await addRecord(school, 'TEACHER');
  const body = '<b>Zoé</b> 100% = done\n.\nStill the same mail';
  await send([id], { subject: 'Maths\r\nBcc: other@example.com', body });

  const mail = await mailbox.next(email);
  expect([mail.to, mail.text.trimEnd()]).toEqual([[email], `${body}\n\n-- \nClasswire`]);
  expect(mail.html).toContain('&lt;b&gt;Zoé&lt;/b&gt; 100% = done<br>.<br>Still the same mail');
  expect(mail.headers).toMatch(/^From: Sample School <office@example.org>/m);
  expect(mail.headers).toMatch(/^Content-Type: multipart\/alternative/m);
  expect(mail.headers).not.toMatch(/^Bcc/m);
});

test('a student without an address is reached through their guardian', async () => {
  const guardianEmail = newAddress();
  await send([(await addRecord(school, 'STUDENT', { email: null, guardianEmail })).id]);

  expect(mailbox.to(guardianEmail)).toHaveLength(1);
});

test('the mail of an action that is rolled back never leaves', async () => {
  const { id, email } = await addRecord(school, 'TEACHER');
  const failing = transact(school.api.services, async (tx) => {
    await queueMail(tx, [id], () => NOTICE);
    throw new Error('Refused');
  });
  await expect(failing).rejects.toThrow('Refused');
  await school.api.runJob('deliver-mail');

  expect(mailbox.to(email)).toEqual([]);
});

test('a mail that is put off waits, outlives a restart, and arrives once', async () => {
  const { id, email } = await addRecord(school, 'TEACHER');
  mailbox.refusals.set(email, 451);
  await send([id]);
  expect(await latestMail(id)).toMatchObject({ status: 'QUEUED', failure: expect.stringContaining('451') });

  mailbox.refusals.delete(email);
  await school.restart();
  await deliverAfter(0);
  expect(mailbox.to(email)).toHaveLength(0);

  await deliverAfter(2 * MINUTE);
  await deliverAfter(DAY);
  expect(mailbox.to(email)).toHaveLength(1);
  expect(await latestMail(id)).toMatchObject({ status: 'SENT', failure: null });
});

test('an address that is refused for good fails at once and holds nobody up', async () => {
  const [bad, good] = [await addRecord(school, 'TEACHER'), await addRecord(school, 'TEACHER')];
  mailbox.refusals.set(bad.email, 550);
  await send([bad.id, good.id]);

  expect([(await latestMail(bad.id)).status, (await latestMail(good.id)).status]).toEqual(['FAILED', 'SENT']);
  expect(await ok(school.root.get('/api/school/outbox'))).toMatchObject({
    smtpConfigured: true,
    failed: 1,
    lastFailure: expect.stringContaining('550'),
  });
});

test('a mail that is put off for ever is given up, and its link is erased', async () => {
  const { id, email } = await addRecord(school, 'TEACHER');
  mailbox.refusals.set(email, 451);
  await send([id]);
  const secretLink = 'https://school.example/secret';
  await school.db.updateTable('mails').set({ secretLink }).where('userId', '=', id).execute();
  for (let retry = 0; retry < 8; retry++) await deliverAfter(DAY + MINUTE);

  const stored = await school.db.selectFrom('mails').selectAll().where('userId', '=', id).execute();
  expect(stored).toMatchObject([{ status: 'FAILED', attempts: 9, secretLink: null }]);
});

test('mail that a restore held leaves only when an admin says so', async () => {
  const { id, email } = await addRecord(school, 'TEACHER');
  const now = school.now().toISOString();
  const held = {
    ...NOTICE,
    userId: id,
    address: email,
    status: 'HELD' as const,
    createdAt: now,
    nextAttemptAt: now,
  };
  const settle = (send: boolean) => ok(school.root.post('/api/school/outbox/held', { send }));

  await school.db.insertInto('mails').values(held).execute();
  await deliverAfter(0);
  expect((await settle(false)).held).toBe(0);
  await school.db.insertInto('mails').values(held).execute();
  await settle(true);
  await deliverAfter(0);

  expect(mailbox.to(email)).toHaveLength(1);
});

test('without a mail server, mail is written to the console with its link whole and no control codes', async () => {
  const { services } = school.api;
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  const courier = openCourier({
    ...services,
    settings: { ...services.settings, smtpUrl: undefined },
    logger: services.logger.child({}, { level: 'error' }),
  });

  await courier.send({
    schoolName: 'Sample school',
    colour: '#000000',
    logo: null,
    language: 'en',
    id: '1',
    address: 'a@example.com',
    subject: 'Hi\u001b[2J',
    text: 'https://x.example/?token=t',
  });

  expect(write).toHaveBeenCalledWith(
    'Mail to a@example.com (SMTP_URL is not set):\n  | Subject: Hi[2J\n  | \n  | https://x.example/?token=t\n',
  );
});
