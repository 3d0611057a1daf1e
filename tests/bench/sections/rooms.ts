import { ENGINES, postgresCpu, seeded, startApi, startGateway, startServe } from '../harness/classwire';
import { chatDatabase, compare, MAIN_ENGINE, ours, peer } from '../harness/contenders';
import { Crowd, type Contender } from '../harness/crowd';
import { inParallel, interleave, percentile, printTable } from '../harness/measure';
import { socketIo } from '../harness/protocols';
import { ServerProcess } from '../harness/server-process';
import { ROOM_SIZE, SIZES } from '../harness/sizes';

const SENDERS = 50;
const PEOPLE = SIZES.rooms * ROOM_SIZE;
const MESSAGES = 2 * SIZES.rooms;
const WORKLOAD = `${SIZES.rooms} rooms of ${ROOM_SIZE}, two messages in each, ${SENDERS} senders at a time`;

async function gatherInRooms(contenders: Contender[], people = PEOPLE) {
  const crowds: Crowd[] = [];
  for (const contender of contenders) {
    crowds.push(await new Crowd(contender, { kind: 'room', size: ROOM_SIZE }).gather(people));
  }
  return crowds;
}

function sendToAll(crowd: Crowd) {
  return inParallel(MESSAGES, SENDERS, (index) => crowd.send(index % SIZES.rooms));
}

async function perSecond(messages: number, work: () => Promise<unknown>) {
  const startedAt = performance.now();
  await work();
  return (1000 * messages) / (performance.now() - startedAt);
}

export async function rooms() {
  const api = await startApi(await chatDatabase(MAIN_ENGINE, PEOPLE, 1));
  const crowds = await gatherInRooms([
    ours(`classwire gateway, ${MAIN_ENGINE}`, await startGateway(api)),
    await peer('Socket.IO'),
    await peer('graphql-ws with PubSub'),
  ]);
  await compare(WORKLOAD, crowds, sendToAll, SIZES.roomWarmUps);
  for (const crowd of crowds) crowd.leave();
}

/** The same rooms beside a peer that also commits each message. Every process counts, on both sides. */
export async function storedRooms() {
  if (MAIN_ENGINE !== 'PostgreSQL') return console.log('\nThe stored rooms need PostgreSQL.');
  const api = await startApi(await chatDatabase(MAIN_ENGINE, PEOPLE, 1));
  const { DATABASE_URL = '' } = await seeded(MAIN_ENGINE, () => Promise.resolve());
  const crowds = await gatherInRooms([
    ours('classwire gateway and api', await startGateway(api)),
    {
      name: 'Socket.IO with an insert',
      server: await ServerProcess.peer('socket-io-stored', { DATABASE_URL }),
      protocol: socketIo,
    },
  ]);

  async function measure(crowd: Crowd) {
    const { server, ours: hasApi } = crowd.contender;
    const readCpu = async () => ({
      front: (await server.usage()).cpuMicroseconds,
      api: hasApi ? (await api.usage()).cpuMicroseconds : 0,
      database: await postgresCpu(),
    });
    crowd.latencies = [];
    const before = await readCpu();
    const rate = await perSecond(MESSAGES, () => sendToAll(crowd).then(() => crowd.heardAll()));
    const after = await readCpu();
    const spent = (part: keyof typeof before) => (after[part] - before[part]) / MESSAGES;
    return {
      'Messages a second': rate,
      'CPU per message, µs': spent('front') + spent('api') + spent('database'),
      'Sockets’ process': spent('front'),
      Api: spent('api'),
      PostgreSQL: spent('database'),
      'p50, ms': percentile(crowd.latencies, 0.5),
      'p99, ms': percentile(crowd.latencies, 0.99),
    };
  }
  const results = await interleave(crowds, SIZES.rounds, measure, SIZES.roomWarmUps);
  printTable(
    `${WORKLOAD}, each committed`,
    results.map((figures, index) => ({ Server: crowds[index]!.contender.name, ...figures })),
  );
  for (const crowd of crowds) crowd.leave();
}

/** What grouped commits gain: the messages a second of many senders, each in a room of their own, beside those of one. */
export async function senders() {
  const { alone, together } = SIZES.sends;
  const rows = [];
  for (const engine of ENGINES) {
    const server = await startServe(await chatDatabase(engine, SENDERS * ROOM_SIZE, 1));
    const [crowd] = (await gatherInRooms([ours(engine, server)], SENDERS * ROOM_SIZE)) as [Crowd];
    const rateOf = (messages: number, width: number) =>
      perSecond(messages, () =>
        inParallel(messages, width, (_index, sender) => crowd.send(sender)).then(() => crowd.heardAll()),
      );
    const [{ one, many }] = (await interleave([crowd], SIZES.rounds, async () => ({
      one: await rateOf(alone, 1),
      many: await rateOf(together, SENDERS),
    }))) as [{ one: number; many: number }];
    rows.push({ Engine: engine, 'One sender': one, [`${SENDERS} senders`]: many, Ratio: many / one });
    crowd.leave();
    await server.stop();
  }
  printTable(`Messages a second through classwire serve, to rooms of ${ROOM_SIZE}`, rows);
}
