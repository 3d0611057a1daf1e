import { setTimeout as sleep } from 'node:timers/promises';
import { ENGINES, startApi, startGateway, startServe } from '../harness/classwire';
import { chatDatabase, compare, MAIN_ENGINE, ours, peer, PEERS } from '../harness/contenders';
import { Crowd } from '../harness/crowd';
import { inParallel, printTable } from '../harness/measure';
import { CHAT, graphqlWs } from '../harness/protocols';
import { ROOM_SIZE, SIZES } from '../harness/sizes';

const APP_SUBSCRIPTIONS = [
  'subscription { summaryEvents { __typename } }',
  'subscription { calendarEvents { __typename } }',
  'subscription { chatSignals { __typename } }',
  CHAT,
];

const count = (figure: number) => figure.toLocaleString('en');

async function gatherInHall(peers: (keyof typeof PEERS)[]) {
  const { hall: size } = SIZES;
  const api = await startApi(await chatDatabase(MAIN_ENGINE, size));
  const contenders = [
    ours(`classwire gateway, ${MAIN_ENGINE}`, await startGateway(api)),
    ours('classwire serve, embedded', await startServe(await chatDatabase('embedded', size))),
    ...(await Promise.all(peers.map(peer))),
  ];
  const crowds: Crowd[] = [];
  for (const contender of contenders) {
    crowds.push(await new Crowd(contender, { kind: 'hall', size }).gather(size));
  }
  return crowds;
}

function compareBursts(crowds: Crowd[]) {
  return compare(`${SIZES.burst} messages at once to ${count(SIZES.hall)} sockets`, crowds, (crowd) =>
    inParallel(SIZES.burst, SIZES.burst, () => crowd.send()),
  );
}

export async function hall() {
  const { hall: size, steadyMessages } = SIZES;
  const crowds = await gatherInHall(Object.keys(PEERS) as (keyof typeof PEERS)[]);
  // The bursts come first, so that every server's code is as warm as a school day would leave it.
  await compareBursts(crowds);
  await compare(`10 messages a second to ${count(size)} sockets`, crowds, (crowd) =>
    inParallel(steadyMessages, steadyMessages, (index) => sleep(index * 100).then(() => crowd.send())),
  );
  for (const crowd of crowds) crowd.leave();
}

/** The bursts of `hall` beside the fastest peer alone, which takes a fraction of the time. */
export async function burst() {
  const crowds = await gatherInHall(['raw ws']);
  await compareBursts(crowds);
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
