import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { jobs } from '../../../api/app/jobs';
import { queueMail } from '../../../api/features/accounts/mail';
import { transact } from '../../../api/platform/actions/transaction';
import { DAY, MINUTE } from '../../../api/platform/time';
import { ok } from '../../support/client';
import { addRecord } from '../../support/people';
import { useSchool } from '../../support/school';
import { useProvider } from './provider';

const OVER_QUOTA = '550 5.4.5 Daily user sending limit exceeded.';

const provider = await useProvider();
const school = useSchool({ env: { SMTP_URL: provider.url } });

beforeEach(async () => {
  provider.reset();
  await school.db.deleteFrom('mails').execute();
  await school.db.deleteFrom('deliveryQueues').execute();
});

const outbox = () => ok(school.root.get('/api/school/outbox'));

async function addPeople(count: number) {
  const people = [];
  while (people.length < count) people.push(await addRecord(school, 'TEACHER'));
  return people;
}

async function send(people: { id: string }[]) {
  const ids = people.map((person) => person.id);
  await transact(school.api.services, (tx) =>
    queueMail(tx, ids, () => ({ subject: 'Notice', body: 'Sample' })),
  );
  await school.api.runJob('deliver-mail');
}

async function deliverAfter(ms: number) {
  await school.travelTo(school.now().getTime() + ms);
  await school.api.runJob('deliver-mail');
}

test('a used-up quota pauses the queue, however long it lasts, and then every mail arrives once', async () => {
  const people = await addPeople(12);
  provider.refuse = (step) => step === 'DATA' && provider.delivered.length >= 4 && OVER_QUOTA;
  await send(people);
  await expect.poll(outbox).toMatchObject({
    queued: 8,
    failed: 0,
    pause: { reason: expect.stringContaining(OVER_QUOTA) },
  });

  const { pause } = await outbox();
  provider.attempts = 0;
  await deliverAfter(0);
  expect(provider.attempts).toBe(0);
  for (let probe = 0; probe < 12; probe++) await deliverAfter(6 * MINUTE);
  expect(provider.attempts).toBe(12);
  expect(await outbox()).toMatchObject({ queued: 8, failed: 0, pause: { since: pause.since } });

  provider.refuse = undefined;
  await deliverAfter(6 * MINUTE);
  await expect.poll(outbox).toMatchObject({ queued: 0, failed: 0, pause: null });
  expect(provider.delivered.toSorted()).toEqual(people.map((person) => person.email).toSorted());
});

test('a lone mail is not given up while the server refuses the sender', async () => {
  provider.refuse = (step, address) => step === 'RCPT TO' && `554 5.7.1 <${address}>: Relay access denied`;
  await send(await addPeople(1));
  for (let day = 0; day < 10; day++) await deliverAfter(DAY);
  expect(await outbox()).toMatchObject({
    queued: 1,
    failed: 0,
    pause: { reason: expect.stringContaining('<recipient>: Relay') },
  });

  provider.refuse = undefined;
  await school.root.graphql('mutation { pausedMailResume { queued } }');
  await expect.poll(outbox).toMatchObject({ queued: 0, failed: 0, pause: null });
  expect(provider.delivered).toHaveLength(1);
});

test('a mail that alone is blocked, while others get through, holds nobody up and fails in the end', async () => {
  const [blocked, other] = await addPeople(2);
  provider.refuse = (_step, recipient) => recipient === blocked!.email && '550 5.7.1 Refused by policy';
  await send([blocked!]);
  for (let round = 0; round < 8; round++) {
    await send([other!]);
    await deliverAfter(DAY + MINUTE);
  }
  expect(provider.delivered).toHaveLength(8);
  expect(await outbox()).toMatchObject({ queued: 0, failed: 1 });
});

test('an admin retries failed mail, which goes to the corrected address, but not once it is old', async () => {
  const [old, recent] = await addPeople(2);
  provider.refuse = (step) => step === 'RCPT TO' && '550 5.1.1 No such user';
  await send([old!]);
  await deliverAfter(15 * DAY);
  await send([recent!]);
  expect(await outbox()).toMatchObject({ failed: 2, retriable: 1, pause: null });

  provider.refuse = undefined;
  await school.db
    .updateTable('users')
    .set({ email: 'corrected@example.com' })
    .where('id', '=', recent!.id)
    .execute();
  await school.root.graphql('mutation { failedMailRetry { queued } }');
  await expect.poll(outbox).toMatchObject({ queued: 0, failed: 1, retriable: 0 });
  expect(provider.delivered).toEqual(['corrected@example.com']);
});

test("a test mail shows the server's reply, and one that gets through ends a pause", async () => {
  const sendTest = async () =>
    (await school.root.graphql('mutation { testMailSend { address failure } }')).testMailSend;
  const [person] = await addPeople(1);
  provider.refuse = (step) => step === 'MAIL FROM' && '553 5.7.1 Sender address rejected';
  await send([person!]);
  expect(await sendTest()).toEqual({
    address: school.root.email,
    failure: expect.stringContaining('553 5.7.1'),
  });

  provider.refuse = undefined;
  expect(await sendTest()).toEqual({ address: school.root.email, failure: null });
  await expect.poll(() => provider.delivered).toEqual([school.root.email, person!.email]);
  expect((await outbox()).pause).toBeNull();
});

test('however many nodes send, the server sees two mails at once, and each mail once', async () => {
  const people = await addPeople(12);
  const deliverMail = jobs.find(({ name }) => name === 'deliver-mail')!;
  const otherNodes: Promise<unknown>[] = [];
  onTestFinished(async () => void (await Promise.all(otherNodes)));
  provider.refuse = (step) => {
    if (step === 'MAIL FROM') otherNodes.push(deliverMail.run(school.api.services));
    return false;
  };
  await send(people);
  await expect.poll(outbox).toMatchObject({ queued: 0 });
  expect(provider.delivered).toHaveLength(12);
  expect(provider.mostAtOnce).toBeLessThanOrEqual(2);
});
