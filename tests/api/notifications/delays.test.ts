// What becomes of mail and pushes that could not leave at once.

import { beforeEach, expect, test } from 'vitest';
import { transact } from '../../../api/platform/actions/transaction';
import { addToOutbox } from '../../../api/platform/mail/queue';
import { askForLeave } from '../../support/availability';
import { markSeen, openDirect, send } from '../../support/chat';
import { ok } from '../../support/client';
import { addGuardian } from '../../support/families';
import { useMailbox } from '../../support/mail';
import { draftsOf, issue, setRate } from '../../support/money';
import { addRecord, newAddress } from '../../support/people';
import { ALLOW_LOOPBACK, usePushReceiver } from '../../support/push';
import type { HasId } from '../../support/replies';
import { useSchool } from '../../support/school';
import { approveSummary, openSummaries, submitSummary } from '../../support/summaries';
import { addBatch, addClass, addMeeting } from '../../support/timetable';
import { choose, inMinutes, runAt } from './bell';

const [PUT_OFF, SERVER_DOWN, REFUSED] = [450, 421, 550];

const mailbox = await useMailbox();
const receiver = usePushReceiver();
const school = useSchool({ env: { SMTP_URL: mailbox.url, ...ALLOW_LOOPBACK } });

beforeEach(async () => {
  mailbox.refusals.clear();
  await school.db.deleteFrom('mails').execute();
  await school.db.deleteFrom('deliveryQueues').execute();
});

const outbox = () => ok(school.root.get('/api/school/outbox'));
const chatMailAfter = (minutes: number) =>
  runAt(school, inMinutes(school, minutes), 'mail-unread-chat', 'deliver-mail');

/** The mails with this in their subject that have reached an address, once nothing more is due. */
async function delivered(address: string, subject: string) {
  await expect
    .poll(async () => {
      await school.api.runJob('deliver-mail');
      const queued = school.db.selectFrom('mails').select('id').where('status', '=', 'QUEUED');
      return queued.where('nextAttemptAt', '<=', school.now().toISOString()).execute();
    })
    .toEqual([]);
  // Waits for a run that has taken the last of them meanwhile.
  await school.api.runJob('deliver-mail');
  return mailbox.to(address).filter((mail) => mail.subject.includes(subject));
}

async function retryFailedMail() {
  mailbox.refusals.clear();
  await ok(school.root.post('/api/school/outbox/retry'));
}

function setAddresses({ id }: HasId, addresses: { email?: string | null; guardianEmail?: string }) {
  return school.db.updateTable('users').set(addresses).where('id', '=', id).execute();
}

async function addConversation(role: 'TEACHER' | 'STUDENT' = 'TEACHER') {
  const reader = await school.add(role);
  return { reader, thread: await openDirect(school.root, reader) };
}

/** Quiet hours that begin and end so many minutes from now, for someone in UTC. */
function quietIn(from: number, until: number) {
  const clock = (minutes: number) => new Date(inMinutes(school, minutes)).toISOString().slice(11, 16);
  return { quietHours: { from: clock(from), until: clock(until) } };
}

test("a retry never takes a student's chat to their family's contact", async () => {
  const { reader, thread } = await addConversation('STUDENT');
  const contact = newAddress();
  await choose(reader, { quietHours: null });
  mailbox.refusals.set(reader.email, REFUSED);
  await send(school.root, thread, 'In confidence');
  await chatMailAfter(11);
  expect(await outbox()).toMatchObject({ failed: 1 });

  await setAddresses(reader, { email: null, guardianEmail: contact });
  await retryFailedMail();
  expect(await delivered(contact, '')).toEqual([]);
});

test("a retry takes a contact's copy to the contact, and not to the student again", async () => {
  const [student, teacher] = [await school.add('STUDENT'), await school.add('TEACHER')];
  const contact = newAddress();
  await setAddresses(student, { guardianEmail: contact });
  mailbox.refusals.set(contact, REFUSED);
  await addClass(school.root, { batch: await addBatch(school.root, { students: [student] }), teacher });
  expect(await delivered(contact, 'New class')).toEqual([]);

  await retryFailedMail();
  expect(await delivered(contact, 'New class')).toHaveLength(1);
  expect(await delivered(student.email, 'New class')).toHaveLength(1);
});

test('an invoice that waits does not go to an address that has been corrected, and a retry finds the new one', async () => {
  const { root } = school;
  const [student, teacher] = [await school.add('STUDENT'), await school.add('TEACHER')];
  const payer = await addGuardian(school, [student]);
  await ok(setRate(root, { from: '2026-12-01' }));
  const batch = await addBatch(root, { students: [student] });
  const meeting = await addMeeting(root, { batch, teacher, start: '2026-12-21T10:00Z' });
  await openSummaries(school);
  await approveSummary(root, await submitSummary(teacher, meeting));
  mailbox.refusals.set(payer.email, PUT_OFF);
  await ok(issue(root, (await draftsOf(root, payer, '2026-12-22'))[0]!));
  expect(await delivered(payer.email, 'Invoice')).toEqual([]);

  const corrected = newAddress();
  await setAddresses(payer, { email: corrected });
  mailbox.refusals.clear();
  await runAt(school, inMinutes(school, 2));
  expect(await delivered(payer.email, 'Invoice')).toEqual([]);
  await retryFailedMail();
  expect(await delivered(corrected, 'Invoice')).toHaveLength(1);
});

test("anonymising an adult erases the mail that they got as a student's contact", async () => {
  const [adult, student] = [await addRecord(school, 'TEACHER'), await addRecord(school, 'STUDENT')];
  const letter = { userId: student.id, address: adult.email, subject: 'A notice', body: 'Sample' };
  await transact(school.api.services, (tx) => addToOutbox(tx, [letter]));
  await ok(school.root.post(`/api/users/${adult.id}/anonymise`));

  expect((await ok(school.root.get(`/api/users/${student.id}/mails`))).nodes).toEqual([]);
});

test('a mail that is no longer wanted does not end a pause, as the server was not asked', async () => {
  const { reader, thread } = await addConversation();
  mailbox.refusals.set(reader.email, SERVER_DOWN);
  const { seq } = await send(school.root, thread, 'Hello');
  await chatMailAfter(11);
  const { pause } = await outbox();
  expect(pause).not.toBeNull();

  await markSeen(reader, thread, seq);
  await chatMailAfter(6);
  expect(await outbox()).toMatchObject({ queued: 0, pause });
});

test.for([
  ['is put off', PUT_OFF, ['text one', 'text two']],
  ['fails, and is retried', REFUSED, ['text two']],
] as const)('chat whose mail %s still comes as one mail', async ([, reply, quoted]) => {
  const { reader, thread } = await addConversation();
  mailbox.refusals.set(reader.email, reply);
  for (const text of ['text one', 'text two']) {
    await send(school.root, thread, text);
    await chatMailAfter(11);
  }

  await retryFailedMail();
  await chatMailAfter(11);
  const mails = await delivered(reader.email, 'unread');
  expect(mails.map(({ text }) => text.match(/text .*/g))).toEqual([quoted]);
});

test('a mail that is put off until quiet hours waits for their end', async () => {
  const { reader, thread } = await addConversation();
  await choose(reader, quietIn(20, 60));
  mailbox.refusals.set(reader.email, PUT_OFF);
  await send(school.root, thread, 'Hello');
  await chatMailAfter(11);

  mailbox.refusals.clear();
  await chatMailAfter(20);
  expect(await delivered(reader.email, 'unread')).toEqual([]);
  await chatMailAfter(30);
  expect(await delivered(reader.email, 'unread')).toHaveLength(1);
});

test('leave that is withdrawn before its approval is mailed is not told of as approved', async () => {
  const teacher = await school.add('TEACHER');
  const { id } = await ok(askForLeave(teacher, teacher));
  await ok(school.root.post(`/api/leaves/${id}/approve`));
  await ok(school.root.post(`/api/leaves/${id}/withdraw`));

  await runAt(school, inMinutes(school, 11));
  expect(await delivered(teacher.email, 'leave')).toMatchObject([{ subject: 'Your leave is withdrawn' }]);
});

test("a night's messages from one person are one push in the morning", async () => {
  const { reader, thread } = await addConversation();
  await choose(reader, quietIn(-60, 60));
  const device = await receiver.subscribe(reader);
  for (const text of ['One', 'Two', 'Three']) await send(school.root, thread, text);

  await runAt(school, inMinutes(school, 61), 'deliver-pushes');
  const waiting = school.db
    .selectFrom('pushes')
    .select('id')
    .where('userId', '=', reader.id)
    .where('status', '=', 'QUEUED');
  await expect.poll(() => waiting.execute()).toEqual([]);
  expect(device.titles).toEqual([expect.stringContaining('wrote to you')]);
});

test('a push service keeps a class reminder for a phone that is off only until the class starts', async () => {
  const teacher = await school.add('TEACHER');
  await choose(teacher, { choices: [{ kind: 'TIMETABLE_CHANGED', push: false }] });
  const device = await receiver.subscribe(teacher);
  await addMeeting(school.root, {
    batch: await addBatch(school.root),
    teacher,
    start: inMinutes(school, 30),
  });
  await school.api.runJob('remind-of-classes');

  await expect.poll(() => device.requests).toHaveLength(1);
  expect(Number(device.requests[0]!.ttl)).toBeLessThanOrEqual(30 * 60);
});
