import { randomUUID } from 'node:crypto';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../api/app/database';
import type { Services } from '../../api/platform/actions/transaction';
import { startScheduler } from '../../api/platform/jobs/scheduler';
import { HOUR } from '../../api/platform/time';
import { openDirect } from '../support/chat';
import { Client, ok } from '../support/client';
import { noPostgresServer, silentLogger, type TestDatabase } from '../support/databases';
import { useMailbox } from '../support/mail';
import {
  databaseForTest,
  FIRST_ADMIN,
  ROOT_EMAIL,
  settingsFor,
  signInAsRoot,
  startClasswire,
} from '../support/processes';
import { watch } from '../support/watch';
import { at, ChatLoad, createStaffRoom, LOAD_SETTINGS } from './chat-load';
import { duringGroupOf } from './group-traps';

const mailbox = await useMailbox();

async function connect(location: TestDatabase) {
  const database = await openDatabase(location, silentLogger);
  onTestFinished(() => database.close());
  return database;
}

async function startNodes(count: number, settings: Record<string, string> = {}) {
  const location = await databaseForTest('server', 'blank');
  const env = { ...settingsFor(location), ...FIRST_ADMIN, ...settings };
  const nodes = await Promise.all(Array.from({ length: count }, () => startClasswire(['serve'], env)));
  return { location, nodes, urls: nodes.map((node) => node.url) as [string, string, ...string[]] };
}

describe.skipIf(noPostgresServer)('several nodes on one database', () => {
  test('starting together, they migrate once and make one first admin', async () => {
    const { location, nodes } = await startNodes(3);
    expect(nodes.filter((node) => node.stdout.includes('Migrated the database'))).toHaveLength(1);
    const { db } = await connect(location);
    expect(await db.selectFrom('users').select('email').execute()).toEqual([{ email: ROOT_EMAIL }]);
  });

  test('a login and its end count on each, and so do failed sign-ins', async () => {
    const {
      urls: [one, other],
    } = await startNodes(2, { FAILED_SIGN_INS_PER_ACCOUNT: '2' });
    const root = await signInAsRoot({ url: one });
    const elsewhere = at(other, root);
    const stream = watch(elsewhere, 'subscription { chatEvents { __typename } }');
    await stream.until('Synced');

    await root.get('/api/authentication/logout');
    expect(await stream.ended).toMatchObject({ code: expect.any(Number) });
    expect((await elsewhere.get('/api/authentication/current-user')).status).toBe(401);

    const statuses = [];
    for (const url of [one, other, one]) {
      const guess = { email: ROOT_EMAIL, password: 'not the password' };
      statuses.push((await new Client(url).post('/api/authentication/login', guess)).status);
    }
    expect(statuses.map((status) => status === 429)).toEqual([false, false, true]);
  });

  test('typing and presence cross from one to another', async () => {
    const {
      location,
      urls: [one, other],
    } = await startNodes(2);
    const root = await signInAsRoot({ url: one });
    const {
      members: [teacher],
    } = await createStaffRoom(root, 1);
    const thread = await openDirect(root, teacher!);
    const signals = watch(
      at(other, root),
      'subscription { chatSignals { __typename ... on PersonActive { personId } } }',
    );

    // This stream has no Synced, so the teacher types until it is heard.
    const type = () =>
      teacher!.graphql('mutation ($id: ID!) { typingSignal(threadId: $id) }', { id: thread.id });
    await expect
      .poll(() => type().then(() => signals.events), { interval: 400 })
      .toContainEqual({ __typename: 'Typing' });
    // Signing in counted as activity, and presence is only announced after a pause.
    await (await connect(location)).db.updateTable('users').set({ lastActivity: null }).execute();
    await teacher!.graphql('mutation { presenceSignal }');
    expect(await signals.next('PersonActive')).toMatchObject({ personId: teacher!.id });
  });

  test(
    'one that is killed in the middle of a group of sends loses and repeats none',
    { timeout: 180_000 },
    async () => {
      const {
        location,
        nodes: [survivor],
      } = await startNodes(1, LOAD_SETTINGS);
      const { db } = await connect(location);
      const name = `doomed-${randomUUID()}`;
      const url = new URL(location.databaseUrl!);
      url.searchParams.set('application_name', name);
      const env = { ...settingsFor(location), ...LOAD_SETTINGS, DATABASE_URL: url.href };
      let doomed = await startClasswire(['serve'], env);
      const load = await ChatLoad.start(await signInAsRoot(survivor!), [survivor!.url, doomed.url], {
        readers: 8,
        seed: 22,
      });

      await load.advance(20);
      await duringGroupOf(db, name, 'before its commit', () => doomed.stop('SIGKILL'));
      doomed = await startClasswire(['serve'], { ...env, PORT: doomed.port });
      await duringGroupOf(db, name, 'during its commit', () => doomed.stop('SIGKILL'));
      await load.advance(20);

      expect((await load.verify()).retries).toBeGreaterThanOrEqual(4);
    },
  );

  test('each mail is sent by one of them', async () => {
    const { nodes, urls } = await startNodes(2, { SMTP_URL: mailbox.url });
    const root = await signInAsRoot(nodes[0]!);
    const invited = Array.from({ length: 20 }, (_, index) => `invited${index}@example.com`);
    await Promise.all(
      invited.map((email, index) =>
        ok(
          at(urls[index % 2]!, root).put('/api/users/add', {
            name: 'Sample teacher',
            email,
            roles: ['TEACHER'],
          }),
        ),
      ),
    );

    for (const email of invited) await mailbox.next(email);
    // A node finishes its deliveries before it ends, so a second copy would be here by now.
    await Promise.all(nodes.map((node) => node.stop('SIGTERM')));
    expect(mailbox.received.flatMap((mail) => mail.to).sort()).toEqual(invited.sort());
  });

  test('each turn of a scheduled job is taken by one of them', async () => {
    const location = await databaseForTest('server');
    const databases = await Promise.all([1, 2, 3, 4].map(() => connect(location)));
    const runs: string[] = [];
    const jobs = [
      { name: 'sample', everyMs: HOUR, run: async ({ clock }: Services) => runs.push(clock().toISOString()) },
    ];

    for (const [hour, total] of [
      ['10:00', 1],
      ['10:30', 1],
      ['11:00', 2],
    ] as const) {
      const clock = () => new Date(`2027-01-11T${hour}Z`);
      const nodes = databases.map((database) => ({ database, clock, logger: silentLogger }) as Services);
      const schedulers = await Promise.all(nodes.map((services) => startScheduler(services, jobs)));
      await expect.poll(() => runs.length).toBeGreaterThanOrEqual(total);
      await Promise.all(schedulers.map((scheduler) => scheduler.stop()));
    }
    expect(runs).toEqual(['2027-01-11T10:00:00.000Z', '2027-01-11T11:00:00.000Z']);
  });
});
