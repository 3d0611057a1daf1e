import { seedChat } from '../../support/bulk-school';
import { ENGINES, seeded, type Engine } from './classwire';
import type { Contender, Crowd } from './crowd';
import { interleave, percentile, printTable } from './measure';
import { graphqlWs, plain, socketIo } from './protocols';
import { ServerProcess } from './server-process';
import { ROOM_SIZE, SIZES } from './sizes';

export const PEERS = {
  'raw ws': { file: 'ws', protocol: plain },
  'Socket.IO': { file: 'socket-io', protocol: socketIo },
  'graphql-ws with PubSub': { file: 'graphql-ws', protocol: graphqlWs({ awaitsSynced: false }) },
  Mercurius: { file: 'mercurius-chat', protocol: graphqlWs({ awaitsSynced: false }) },
};

export const MAIN_ENGINE = ENGINES[0]!;

export async function peer(name: keyof typeof PEERS): Promise<Contender> {
  return { name, server: await ServerProcess.peer(PEERS[name].file), protocol: PEERS[name].protocol };
}

export function chatDatabase(engine: Engine, people: number, hall = people) {
  return seeded(engine, (db) => seedChat(db, { people, hall, room: ROOM_SIZE }));
}

export function ours(name: string, server: ServerProcess, protocol = graphqlWs()): Contender {
  return { name, server, protocol, ours: true };
}

/** Prints each server's own CPU time and its latencies. */
export async function compare(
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
