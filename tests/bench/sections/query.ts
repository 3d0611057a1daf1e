import assert from 'node:assert/strict';
import { cookieOf, idOf, mondayOf, seedSchool } from '../../support/bulk-school';
import { ENGINES, INTERNAL_SECRET, seeded, startApi, startGateway, startServe } from '../harness/classwire';
import { fetchJson, inParallel, interleave, percentile, printTable } from '../harness/measure';
import { ServerProcess } from '../harness/server-process';
import { SIZES } from '../harness/sizes';

const SCHOOL = {
  teachers: 20,
  batches: 25,
  studentsPerBatch: 6,
  classesPerBatch: 4,
  pastWeeks: 2,
  messagesPerBatch: 0,
};
const QUERY = `query ($from: DateTime!, $to: DateTime!) {
  meetings(from: $from, to: $to) { id name start end status teacher { id name } batch { id name } subjects { id name } }
}`;
const AT_ONCE = 4;

export async function query() {
  const range = { from: mondayOf(1).toISOString(), to: mondayOf(2).toISOString() };
  const cookie = cookieOf(idOf('admin'));
  const engine = ENGINES[0]!;
  const storage = await seeded(engine, (db) => seedSchool(db, SCHOOL));
  const api = await startApi(storage);
  const peer = (file: string) => ServerProcess.peer(file, { API_URL: api.url, INTERNAL_SECRET });
  const graphql = (name: string, server: ServerProcess) => ({
    name,
    server,
    ask: () => fetchJson(`${server.url}/graphql`, cookie, { query: QUERY, variables: range }),
  });

  const gateways = [
    graphql('classwire gateway', await startGateway(api)),
    graphql('Apollo Server with defaults and DataLoader', await peer('apollo')),
    graphql('Mercurius with jit and loaders', await peer('mercurius-loaders')),
    graphql("Mercurius with Classwire's resolvers", await peer('mercurius-ours')),
    graphql(
      'classwire serve, embedded',
      await startServe(await seeded('embedded', (db) => seedSchool(db, SCHOOL))),
    ),
  ];
  const direct = {
    name: "Direct REST (the api's CPU)",
    server: api,
    ask: () => fetchJson(`${api.url}/api/meetings/calendar?${new URLSearchParams(range)}`, cookie),
  };

  const contenders = [...gateways, direct];
  const results = await interleave(contenders, SIZES.rounds, async ({ server, ask }) => {
    const latencies: number[] = [];
    const cpu = await server.cpuDuring(() =>
      inParallel(SIZES.requests, AT_ONCE, async () => {
        const startedAt = performance.now();
        await ask();
        latencies.push(performance.now() - startedAt);
      }),
    );
    return {
      cpu: cpu / SIZES.requests / 1000,
      p50: percentile(latencies, 0.5),
      p99: percentile(latencies, 0.99),
    };
  });

  const [expected, ...others] = await Promise.all(gateways.map(({ ask }) => ask()));
  assert.equal(expected.data.meetings.length, 100);
  for (const answer of others) assert.deepEqual(answer, expected);

  printTable(
    `100 meetings with teacher, batch and subjects, ${AT_ONCE} requests at a time, on ${engine}`,
    results.map(({ cpu, p50, p99 }, index) => ({
      Server: contenders[index]!.name,
      'CPU per request, ms': cpu,
      'First row ÷ this': results[0]!.cpu / cpu,
      'p50, ms': p50,
      'p99, ms': p99,
    })),
  );
}
