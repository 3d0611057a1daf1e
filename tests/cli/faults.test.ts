import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { findPostgres, startCluster } from '../../scripts/lib/postgres.js';
import { layCable } from '../support/cable';
import { send } from '../support/chat';
import { Client } from '../support/client';
import {
  databaseForTest,
  FIRST_ADMIN,
  settingsFor,
  signInAsRoot,
  startClasswire,
} from '../support/processes';
import type { LiveEvent } from '../support/replies';
import { watch, watchLive } from '../support/watch';
import { at, ChatLoad, createStaffRoom, LOAD_SETTINGS } from './chat-load';
import { trapEmbeddedGroup } from './group-traps';

// For a soak: SOAK_ROUNDS=10 npm test -- tests/cli/faults
const rounds = Number(process.env.SOAK_ROUNDS ?? 1);
const seed = Number(process.env.SOAK_SEED ?? 2027);
const timeout = rounds * 180_000;

async function expectReadiness(urls: string[], status: number) {
  for (const url of urls) {
    await expect
      .poll(async () => (await new Client(url).get('/readyz')).status, { timeout: 40_000 })
      .toBe(status);
  }
}

async function expectUnavailable(urls: string[], member: Client) {
  await expectReadiness(urls, 503);
  for (const url of urls) {
    const client = at(url, member);
    await expect(client.graphql('{ viewer { cursor } }')).rejects.toMatchObject({
      code: 'UPSTREAM_UNAVAILABLE',
    });
    expect((await client.get('/api/school')).body.code).toBe('UPSTREAM_UNAVAILABLE');
    expect((await client.get('/healthz')).status).toBe(200);
  }
}

function report(name: string, figures: object) {
  if (process.env.SOAK_ROUNDS) console.log(name, { rounds, seed, ...figures });
}

test.skipIf(!findPostgres())(
  'through a killed node, a stopped node, a PostgreSQL crash and a cut event stream, everyone gets every message once',
  { timeout },
  async () => {
    const cluster = await startCluster();
    onTestFinished(cluster.remove);
    const env = {
      ...FIRST_ADMIN,
      ...LOAD_SETTINGS,
      DATABASE_URL: cluster.url,
      INTERNAL_SECRET: randomUUID(),
    };
    const nodes = await Promise.all([startClasswire(['serve'], env), startClasswire(['serve'], env)]);
    const cable = await layCable((await startClasswire(['api'], env)).port);
    const gateway = await startClasswire(['gateway', '--upstream', `http://127.0.0.1:${cable.port}`], {
      INTERNAL_SECRET: env.INTERNAL_SECRET,
    });
    const urls = [...nodes, gateway].map((node) => node.url);
    const root = await signInAsRoot(gateway);
    const load = await ChatLoad.start(root, urls, { readers: 48, seed });

    for (let round = 0; round < rounds; round++) {
      for (const [index, signal] of (['SIGKILL', 'SIGTERM'] as const).entries()) {
        await load.advance(40);
        expect(await nodes[index]!.stop(signal)).toBe(signal === 'SIGTERM' ? 0 : signal);
        await load.advance(20);
        nodes[index] = await startClasswire(['serve'], { ...env, PORT: nodes[index]!.port });
      }

      await load.advance(40);
      await cluster.crash();
      await expectUnavailable(urls, root);
      await cluster.start();
      await expectReadiness(urls, 200);

      await load.advance(40);
      cable.cut();
      await expectUnavailable([gateway.url], root);
      await load.advance(40);
      cable.mend();
      await expectReadiness(urls, 200);
    }

    await load.advance(20);
    const figures = await load.verify();
    expect(figures.retries).toBeGreaterThan(0);
    expect(figures.reconnects).toBeGreaterThan(0);
    expect(figures.resets).toBeGreaterThan(0);
    report('PostgreSQL', figures);
  },
);

test(
  'killed in the middle of a group of sends, and at any moment, the embedded engine reopens with every acknowledged one',
  { timeout },
  async () => {
    const location = await databaseForTest('embedded');
    const untilTrapped = await trapEmbeddedGroup(location, 40);
    const env = { ...settingsFor(location), ...FIRST_ADMIN, ...LOAD_SETTINGS };
    let server = await startClasswire(['serve'], env);
    const load = await ChatLoad.start(await signInAsRoot(server), [server.url], { readers: 8, seed });

    for (let kill = 0; kill < 2 * rounds; kill++) {
      await (kill === 0 ? untilTrapped() : load.advance(40));
      await server.stop('SIGKILL');
      server = await startClasswire(['serve'], { ...env, PORT: server.port });
    }

    await load.advance(20);
    report('Embedded', await load.verify());
  },
);

test('a stalled reader is dropped rather than queued for, holds up nobody, and recovers by its cursor', async () => {
  const env = { ...settingsFor(await databaseForTest('embedded')), ...FIRST_ADMIN, ...LOAD_SETTINGS };
  const root = await signInAsRoot(await startClasswire(['serve'], env));
  const { members, group } = await createStaffRoom(root, 1);
  const teacher = members[0]!;
  const events = (fields: string) => `subscription ($after: Cursor) {
    chatEvents(after: $after) { __typename ... on LiveEvent { cursor } ... on MessagePosted { message { seq ${fields} } } }
  }`;
  const healthy = await watchLive(root, events(''));

  const socket = new WebSocket(`${root.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws', {
    headers: { origin: root.url, cookie: teacher.cookieHeader },
  });
  const received: LiveEvent[] = [];
  socket.on('message', (frame) => received.push(JSON.parse(String(frame)).payload?.data?.chatEvents));
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'connection_init' }));
  await once(socket, 'message');
  // 40 copies of 12 kB of text, 100 times: several times what the system's own buffers can take.
  const copies = Array.from({ length: 40 }, (_, copy) => `copy${copy}: text`).join(' ');
  socket.send(JSON.stringify({ type: 'subscribe', id: '1', payload: { query: events(copies) } }));
  await expect.poll(() => received.at(-1)?.__typename).toBe('Synced');
  socket.pause();

  const everySeq = Array.from({ length: 100 }, (_, index) => index + 1);
  for (const seq of everySeq) {
    await send(root, group, '学'.repeat(4000));
    expect((await healthy.next('MessagePosted')).message.seq).toBe(seq);
  }

  socket.resume();
  await once(socket, 'close');
  const seqsOf = (list: LiveEvent[]) => list.flatMap((event) => event?.message?.seq ?? []);
  expect(seqsOf(received).length).toBeLessThan(everySeq.length / 2);
  const missed = await watch(teacher, events(''), { after: received.at(-1)!.cursor }).until('Synced');
  expect(seqsOf([...received, ...missed])).toEqual(everySeq);
});
