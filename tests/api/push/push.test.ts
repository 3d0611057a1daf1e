import type { ServerResponse } from 'node:http';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connectDatabase } from '../../../api/app/database';
import { checkBackup, inOneTransaction, restoreBackup, writeBackup } from '../../../api/features/backup';
import { deliverPushes, queuePushes, type IsStillDue, type Push } from '../../../api/features/push';
import { transact } from '../../../api/platform/actions/transaction';
import { HOUR, MINUTE, shift } from '../../../api/platform/time';
import { ok } from '../../support/client';
import { createBlankDatabase, noPostgresServer, silentLogger } from '../../support/databases';
import { ALLOW_LOOPBACK, usePushReceiver } from '../../support/push';
import { useSchool, type Member } from '../../support/school';

const receiver = usePushReceiver();
const PATH = '/api/push/subscription';

describe('a school that may call loopback', () => {
  const school = useSchool({ env: ALLOW_LOOPBACK });
  const sendAll = deliverPushes(() => ({ kind: 'due' }));

  // Everything is queued for an hour ahead, where the school's own job does not see it and these tests' job does.
  const later = (ms = 0) => shift(school.now().toISOString(), HOUR + ms);
  let aheadMs = 0;
  let services: typeof school.api.services | undefined;

  function queue(...pushes: [Member, string, Partial<Push>?][]) {
    const rows = pushes.map(([{ id }, title, rest]) => {
      return { userId: id, kind: 'SAMPLE', subjectId: id, title, link: '/chat', dueAt: later(), ...rest };
    });
    return transact(school.api.services, (tx) => queuePushes(tx, rows));
  }

  function deliver(job = sendAll, afterMs = 0) {
    aheadMs = afterMs;
    services ??= { ...school.api.services, clock: () => new Date(later(aheadMs)) };
    return job.run(services);
  }

  function queuedFor({ id }: Member) {
    return school.db
      .selectFrom('pushes')
      .selectAll()
      .where('userId', '=', id)
      .where('status', '=', 'QUEUED')
      .execute();
  }

  async function subscribed() {
    const member = await school.add('TEACHER');
    return { member, device: await receiver.subscribe(member) };
  }

  const endpointOf = async (member: Member) => (await ok(member.get(PATH))).endpoint;

  test("a push reaches each of a person's browsers, signed and encrypted, and nobody else's", async () => {
    const [{ member, device }, other] = [await subscribed(), await subscribed()];
    const phone = await receiver.subscribe(await school.signIn(member.email));

    await queue([member, 'Algebra — starts soon', { tag: 'soon' }]);
    await deliver(deliverPushes(() => ({ kind: 'due', unread: 3, staleAt: later(10 * MINUTE) })));

    const expected = [{ title: 'Algebra — starts soon', link: '/chat', tag: 'soon', unread: 3 }];
    await expect.poll(() => [device.received, phone.received]).toEqual([expected, expected]);
    expect(Number(device.requests[0]!.ttl)).toBeLessThanOrEqual(600);
    expect(other.device.requests).toEqual([]);
    await expect.poll(() => queuedFor(member)).toEqual([]);
  });

  test('the check before sending drops or postpones a push, and a stale one is never sent', async () => {
    const { member, device } = await subscribed();
    const until = later(30 * MINUTE);
    const isStillDue: IsStillDue = ({ clock }, { title }) => {
      if (title === 'dropped') return { kind: 'dropped' };
      if (clock().toISOString() < until) return { kind: 'postponed', until };
      return { kind: 'due', staleAt: title === 'stale' ? until : null };
    };
    await queue([member, 'dropped'], [member, 'postponed'], [member, 'stale']);

    const job = deliverPushes(isStillDue);
    const nextAttempts = async () => (await queuedFor(member)).map((push) => push.nextAttemptAt);
    await expect.poll(() => deliver(job).then(nextAttempts)).toEqual([until, until]);
    expect(device.requests).toEqual([]);

    await deliver(job, 31 * MINUTE);
    await expect.poll(() => queuedFor(member)).toEqual([]);
    expect(device.titles).toEqual(['postponed']);
  });

  test('a title too long for a push service is cut, whoever gave it', async () => {
    const { member, device } = await subscribed();
    await queue([member, 'short']);
    await deliver(deliverPushes(() => ({ kind: 'due', title: '𝒜'.repeat(2000) })));
    await expect.poll(() => device.titles).toEqual(['𝒜'.repeat(300)]);
  });

  test('a busy push service is tried again later', async () => {
    const { member, device } = await subscribed();
    device.answer = (response) => response.writeHead(device.requests.length === 1 ? 503 : 201).end();
    await queue([member, 'again']);
    await deliver();
    await expect.poll(() => queuedFor(member)).toMatchObject([{ failure: 'The push service answered 503.' }]);

    await deliver(sendAll, 2 * MINUTE);
    await expect.poll(() => queuedFor(member)).toEqual([]);
    expect(device.requests).toHaveLength(2);
  });

  test.each([404, 410])('a %i from the push service removes the subscription', async (status) => {
    const { member, device } = await subscribed();
    device.answer = (response) => response.writeHead(status).end();
    await queue([member, 'first'], [member, 'second']);
    await deliver();
    await expect.poll(() => endpointOf(member)).toBeNull();
    expect(device.requests).toHaveLength(1);
  });

  test('a receiver that does not answer holds up no other, however much waits for it', async () => {
    const [slow, quick] = [await subscribed(), await subscribed()];
    const held: ServerResponse[] = [];
    slow.device.answer = (response) => held.push(response);
    await queue(...Array.from({ length: 300 }, (): [Member, string] => [slow.member, 'slow']));
    await deliver();
    await expect.poll(() => held).toHaveLength(1);

    await queue([quick.member, 'quick']);
    await deliver();
    await expect.poll(() => quick.device.titles).toEqual(['quick']);
    expect(held.map((response) => response.closed)).toEqual([false]);

    held[0]!.writeHead(410).end();
    await expect.poll(() => queuedFor(slow.member)).toEqual([]);
  });

  test('turning it off, signing out and deactivation each remove the subscription and what waits', async () => {
    const ends = [
      (member: Member) => member.delete(PATH),
      (member: Member) => member.get('/api/authentication/logout'),
      ({ id }: Member) =>
        school.root.graphql('mutation ($id: ID!) { userDeactivate(id: $id) { id } }', { id }),
    ];
    for (const end of ends) {
      const { member } = await subscribed();
      await queue([member, 'before']);
      expect(await queuedFor(member)).toHaveLength(1);
      await end(member);
      await queue([member, 'after']);
      expect(await queuedFor(member)).toEqual([]);
    }
  });

  test("the next person in a shared browser gets none of the last one's pushes", async () => {
    const { member, device } = await subscribed();
    await queue([member, 'private']);
    const next = await school.add('STUDENT');
    await device.subscribe(next);
    await queue([next, 'own']);
    await deliver();
    await expect.poll(() => queuedFor(next)).toEqual([]);
    expect(device.titles).toEqual(['own']);
    expect(await endpointOf(member)).toBeNull();
  });

  test('an eleventh browser takes the place of the oldest', async () => {
    const { member } = await subscribed();
    for (let count = 0; count < 10; count++) await receiver.subscribe(await school.signIn(member.email));
    await queue([member, 'many', { dueAt: later(10 * HOUR) }]);
    expect(await queuedFor(member)).toHaveLength(10);
    expect(await endpointOf(member)).toBeNull();
  });

  test('keys that nothing could be encrypted for are refused', async () => {
    const { subscription } = receiver.newDevice();
    const offCurve = Buffer.alloc(65, 4).toString('base64url');
    for (const wrong of [{ p256dh: offCurve }, { p256dh: 'short' }, { auth: '?' }]) {
      expect((await school.root.put(PATH, { ...subscription, ...wrong })).status).toBe(400);
    }
  });

  test.skipIf(noPostgresServer)(
    'a restore keeps the keys, and brings back no subscription and no push',
    async () => {
      const { member, device } = await subscribed();
      await queue([member, 'backlog', { dueAt: later(10 * HOUR) }]);
      const location = await createBlankDatabase('server');
      const restored = await connectDatabase(location, silentLogger);
      onTestFinished(() => restored.close().then(() => location.drop()));

      const file = path.join(location.dataDir, 'school.backup');
      await writeBackup({ withSnapshot: inOneTransaction(school.db), now: later() }, file);
      await restoreBackup(restored.db, await checkBackup(file));

      const rowsOf = (table: 'pushKeys' | 'pushSubscriptions' | 'pushes') =>
        restored.db.selectFrom(table).selectAll().execute();
      expect(await rowsOf('pushKeys')).toMatchObject([{ publicKey: device.serverKey }]);
      expect([await rowsOf('pushSubscriptions'), await rowsOf('pushes')]).toEqual([[], []]);
    },
  );

  test("anonymising takes a name out of other people's waiting pushes", async () => {
    const { member } = await subscribed();
    const { id, name } = await school.add('STUDENT');
    await queue([member, `${name} wrote to you`, { dueAt: later(10 * HOUR) }]);
    await school.root.graphql('mutation ($id: ID!) { userDeactivate(id: $id) { id } }', { id });
    await school.root.graphql('mutation ($id: ID!) { userAnonymise(id: $id) { id } }', { id });
    expect((await queuedFor(member))[0]!.title).not.toContain(name);
  });
});

describe('a school with the default settings', () => {
  const school = useSchool();

  test('has its keys from the start, and keeps them', async () => {
    const stored = () => school.db.selectFrom('pushKeys').select('publicKey').execute();
    await expect.poll(stored).toHaveLength(1);
    const before = await stored();
    await school.restart();
    expect([await ok(school.root.get(PATH))]).toMatchObject(before);
  });

  test('refuses a subscription on loopback, and sends nothing to a name that leads there', async () => {
    const { subscription } = receiver.newDevice();
    const subscribe = (origin: string) =>
      school.root.put(PATH, { ...subscription, endpoint: `${origin}:${receiver.port}/` });
    expect((await subscribe('http://localhost')).status).toBe(400);
    expect((await subscribe('https://127.0.0.1')).status).toBe(400);
    await ok(subscribe('https://localhost'));

    const before = receiver.connections;
    const dueAt = shift(school.now().toISOString(), HOUR);
    const push = {
      userId: school.root.id,
      kind: 'SAMPLE',
      subjectId: null,
      title: 'Sample',
      link: '/',
      dueAt,
    };
    await transact(school.api.services, (tx) => queuePushes(tx, [push]));
    const waiting = () =>
      school.db.selectFrom('pushes').select('id').where('status', '=', 'QUEUED').execute();
    expect(await waiting()).toHaveLength(1);
    await deliverPushes(() => ({ kind: 'due' })).run({
      ...school.api.services,
      clock: () => new Date(dueAt),
    });
    await expect.poll(waiting).toEqual([]);
    expect(receiver.connections).toBe(before);
  });
});
