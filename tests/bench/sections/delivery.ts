import { setTimeout as sleep } from 'node:timers/promises';
import { seedChat } from '../../support/bulk-school';
import { ENGINES, seeded, startApi, startGateway, startServe, type Engine } from '../harness/classwire';
import { Crowd, type Contender } from '../harness/crowd';
import { inParallel, interleave, percentile, printTable } from '../harness/measure';
import { CHAT, graphqlWs, plain, socketIo } from '../harness/protocols';
import { ServerProcess } from '../harness/server-process';
import { ROOM_SIZE, SIZES } from '../harness/sizes';

const PEERS = {
  'raw ws': { file: 'ws', protocol: plain },
  'Socket.IO': { file: 'socket-io', protocol: socketIo },
  'graphql-ws with PubSub': { file: 'graphql-ws', protocol: graphqlWs({ awaitsSynced: false }) },
  Mercurius: { file: 'mercurius-chat', protocol: graphqlWs({ awaitsSynced: false }) },
};

const APP_SUBSCRIPTIONS = [
  'subscription { summaryEvents { __typename } }',
  'subscription { calendarEvents { __typename } }',
  'subscription { chatSignals { __typename } }',
  CHAT,
];

const MAIN_ENGINE = ENGINES[0]!;
const count = (figure: number) => figure.toLocaleString('en');

async function peer(name: keyof typeof PEERS): Promise<Contender> {
  return { name, server: await ServerProcess.peer(PEERS[name].file), protocol: PEERS[name].protocol };
}

function chatDatabase(engine: Engine, people: number, hall = people) {
  return seeded(engine, (db) => seedChat(db, { people, hall, room: ROOM_SIZE }));
}

function ours(name: string, server: ServerProcess, protocol = graphqlWs()): Contender {
  return { name, server, protocol, ours: true };
}

async function gateway(people: number) {
  const api = await startApi(await chatDatabase(MAIN_ENGINE, people, 1));
  return ours(`classwire gateway, ${MAIN_ENGINE}`, await startGateway(api));
}

async function compare(
  title: string,
  crowds: Crowd[],
  send: (crowd: Crowd) => Promise<unknown>,
  warmUps = 1,
) {
  async function measure(crowd: Crowd) {
    crowd.latencies = [];
    const cpu = await crowd.contender.server.cpuDuring(() => send(crowd).then(() => crowd.heardAll()));
    const { latencies } = crowd;
    return { cpu: cpu / latencies.length, p50: percentile(latencies, 0.5), p99: percentile(latencies, 0.99) };
  }
  const results = await interleave(crowds, SIZES.rounds, measure, warmUps);
  printTable(
    title,
    results.map(({ cpu, p50, p99 }, index) => ({
      Server: crowds[index]!.contender.name,
      'CPU per delivery, µs': cpu,
      'First row ÷ this': results[0]!.cpu / cpu,
      'p50, ms': p50,
      'p99, ms': p99,
    })),
  );
}

export async function hall() {
  const { hall: size, steadyMessages, burst } = SIZES;
  const api = await startApi(await chatDatabase(MAIN_ENGINE, size));
  const contenders = [
    ours(`classwire gateway, ${MAIN_ENGINE}`, await startGateway(api)),
    ours('classwire serve, embedded', await startServe(await chatDatabase('embedded', size))),
    ...(await Promise.all((Object.keys(PEERS) as (keyof typeof PEERS)[]).map(peer))),
  ];
  const crowds: Crowd[] = [];
  for (const contender of contenders) {
    crowds.push(await new Crowd(contender, { kind: 'hall', size }).gather(size));
  }

  // The bursts come first, so that every server's code is as warm as a school day would leave it.
  await compare(`${burst} messages at once to ${count(size)} sockets`, crowds, (crowd) =>
    inParallel(burst, burst, () => crowd.send()),
  );
  await compare(`10 messages a second to ${count(size)} sockets`, crowds, (crowd) =>
    inParallel(steadyMessages, steadyMessages, (index) => sleep(index * 100).then(() => crowd.send())),
  );
  for (const crowd of crowds) crowd.leave();
}

export async function rooms() {
  const people = SIZES.rooms * ROOM_SIZE;
  const crowds: Crowd[] = [];
  for (const contender of [
    await gateway(people),
    await peer('Socket.IO'),
    await peer('graphql-ws with PubSub'),
  ]) {
    crowds.push(await new Crowd(contender, { kind: 'room', size: ROOM_SIZE }).gather(people));
  }
  await compare(
    `${SIZES.rooms} rooms of ${ROOM_SIZE}, two messages in each, 50 senders at a time`,
    crowds,
    (crowd) => inParallel(2 * SIZES.rooms, 50, (index) => crowd.send(index % SIZES.rooms)),
    SIZES.roomWarmUps,
  );
  for (const crowd of crowds) crowd.leave();
}

export async function idle() {
  const api = await startApi(await chatDatabase(MAIN_ENGINE, SIZES.idle, 1));
  const contenders = [
    ours('classwire gateway, one subscription', await startGateway(api)),
    await peer('graphql-ws with PubSub'),
    ours(
      "classwire gateway, the app's four",
      await startGateway(api),
      graphqlWs({ queries: APP_SUBSCRIPTIONS }),
    ),
  ];
  const rows = [];
  for (const contender of contenders) {
    const room = { kind: 'room', size: ROOM_SIZE } as const;
    // What the first sockets load and compile is no part of the cost of each.
    const early = await new Crowd(contender, room).gather(SIZES.idle / 10);
    const before = await contender.server.usage('memory');
    const crowd = await new Crowd(contender, room).gather(SIZES.idle);
    const after = await contender.server.usage('memory');
    rows.push({
      Server: contender.name,
      'Heap per socket, kB': (after.liveBytes - before.liveBytes) / SIZES.idle / 1000,
      'Resident per socket, kB': (after.residentBytes - before.residentBytes) / SIZES.idle / 1000,
    });
    for (const each of [early, crowd]) each.leave();
  }
  printTable(`${count(SIZES.idle)} idle sockets`, rows);
}

export async function reconnect() {
  const { reconnecting: size } = SIZES;
  const rows = [];
  for (const engine of ENGINES) {
    const storage = await chatDatabase(engine, size);
    const crowd = await new Crowd(ours(engine, await startServe(storage)), { kind: 'hall', size }).gather(
      size,
    );
    await crowd.send();
    await crowd.heardAll();
    crowd.leave();
    await crowd.contender.server.stop();

    const server = await startServe(storage);
    crowd.contender = ours(engine, server, graphqlWs({ after: crowd.cursor }));
    await inParallel(10, 1, () => crowd.send());
    const startedAt = performance.now();
    await crowd.gather(size, size);
    await crowd.heardAll();
    const seconds = (performance.now() - startedAt) / 1000;
    rows.push({
      Engine: engine,
      'All resumed, s': seconds,
      'Peak memory, MB': (await server.usage()).peakBytes / 1e6,
    });
    crowd.leave();
    await server.stop();
  }
  printTable(
    `${count(size)} clients reconnect at once to a restarted classwire serve, each 10 messages behind`,
    rows,
  );
}
