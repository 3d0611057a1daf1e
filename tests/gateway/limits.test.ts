import { getIntrospectionQuery } from 'graphql';
import { describe, expect, test } from 'vitest';
import { createGroup } from '../support/chat';
import { connect } from '../support/raw-socket';
import { useRelayedGateway } from '../support/relayed-gateway';
import { useSchool } from '../support/school';
import { tokenFor } from '../support/tokens';

const MEGABYTE = 1024 * 1024;
const CHAT = 'subscription { chatEvents { __typename } }';

const school = useSchool();
const gateway = useRelayedGateway(school);

const times = (count: number, text: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => text(index)).join(' ');

/** Each makes a document whose measure is exactly `count`. */
const SHAPES: [name: string, limit: number, make: (count: number) => string][] = [
  [
    'aliases',
    50,
    (count) => `subscription { chatEvents { ${times(count, (index) => `a${index}: __typename`)} } }`,
  ],
  ['repeats', 100, (count) => `subscription { chatEvents { ${times(count, () => '__typename')} } }`],
  [
    'levels',
    40,
    (count) =>
      `subscription { chatEvents { ${times(count - 2, () => '... {')} __typename ${times(count, () => '}')}`,
  ],
  [
    'tokens',
    5000,
    // The list is the only filler that no other limit counts. It never reaches the api, for its field is skipped.
    (count) =>
      `{ __typename summaries(filter: { statuses: [${times(count - 24, () => 'DRAFT')}] }) @skip(if: true) { totalCount } }`,
  ],
  ['depth', 12, deepQuery],
  ['alias length', 200, (count) => `subscription { chatEvents { ${'a'.repeat(count)}: __typename } }`],
  ['lines', 10_000, (count) => CHAT + '\n'.repeat(count - 1)],
];

function deepQuery(depth: number) {
  const path = ['summary(id: "00000000-0000-4000-8000-000000000000")'];
  while (path.length < depth - 1) path.push(path.length % 2 ? 'meeting' : 'summary');
  return `{ ${path.join(' { ')} { id ${times(depth, () => '}')}`;
}

/** With no `extra`: 2 + 200 × (2 + 178 × 7) for the threads and 2 + 198 × 2 for the users make 250,000. */
function costlyQuery(extra: number) {
  const message = 'id threadId seq version removed text sentAt';
  const threads = `threads(first: $threads) { nodes { id messages(last: 178) { ${message} } } }`;
  const padding = `users(first: 198) { nodes { id name } }`;
  return `query ($threads: Int = 200) { ${threads} ${padding} ${times(extra, () => '__typename')} }`;
}

/** The codes that a document gets over HTTP and on a socket, and the REST calls that it caused. */
async function tryBothWays(query: string) {
  const client = gateway.as(await tokenFor(school.root));
  const socket = await connect(client);
  gateway.calls = [];
  const overHttp = (await client.post('/graphql', { query })).body.errors?.[0];
  const answer = await socket.subscribe(query);
  const onSocket = answer.type === 'error' ? answer.payload[0] : undefined;
  return { errors: [overHttp, onSocket], calls: gateway.calls.length };
}

async function expectAccepted(query: string) {
  const { errors } = await tryBothWays(query);
  // A query runs over HTTP and a subscription on the socket. The other door only names the right one.
  const [own, other] = query.startsWith('subscription') ? errors.reverse() : errors;
  expect(own).toBeUndefined();
  expect(other!.extensions.code).toBe('BAD_USER_INPUT');
}

async function expectTooComplex(query: string, limit: number) {
  const { errors, calls } = await tryBothWays(query);
  for (const error of errors) {
    expect(error!.extensions).toMatchObject({ code: 'QUERY_TOO_COMPLEX', requestId: expect.any(String) });
    expect(error!.message).toContain(limit.toLocaleString('en'));
  }
  expect(calls).toBe(0);
}

describe('documents, over HTTP and on a socket alike', () => {
  test.each(SHAPES)(
    '%s: %i pass, and one more is refused before any REST call',
    async (_name, limit, make) => {
      await expectAccepted(make(limit));
      await expectTooComplex(make(limit + 1), limit);
    },
  );

  test('cost: 250,000 passes, and one more is refused before any REST call', async () => {
    await expectAccepted(costlyQuery(0));
    await expectTooComplex(costlyQuery(1), 250_000);
  });

  test('cost counts the page size that the variables ask for', async () => {
    expect(await school.root.graphql(costlyQuery(1), { threads: 199 })).toBeTruthy();
  });

  test('selections: 20,000 pass, and one more is refused', async () => {
    // An unknown fragment fails validation, which shows that the document got that far.
    const make = (count: number) =>
      `{ ${times(99, () => '...A')} ${times(count - 19_999, () => '...B')} } fragment A on Query { ${times(199, () => '...B')} }`;
    const { errors } = await tryBothWays(make(20_000));
    expect(errors.map((error) => error!.extensions.code)).toEqual(Array(2).fill('GRAPHQL_VALIDATION_FAILED'));
    await expectTooComplex(make(20_001), 20_000);
  });

  test('fragments hide neither aliases nor depth', async () => {
    const aliased = `fragment A on Viewer { ${times(25, (index) => `a${index}: cursor`)} }`;
    await expectTooComplex(`{ a: viewer { ...A } viewer { ...A } } ${aliased}`, 50);
    await expectTooComplex(`{ ...A } fragment A on Query ${deepQuery(13)}`, 12);
  });

  test('fragments that double at each step are refused without being written out', async () => {
    const doubling = times(
      30,
      (index) => `fragment F${index} on Query { ...F${index + 1} ...F${index + 1} }`,
    );
    await expectTooComplex(`{ ...F0 } ${doubling}`, 20_000);
  });

  test('a document in the URL cannot hide behind a thousand other parameters', async () => {
    const search = `${'a&'.repeat(1000)}${new URLSearchParams({ query: deepQuery(13) })}`;
    const headers = { 'apollo-require-preflight': 'true' };
    const { body } = await school.root.send('GET', `/graphql?${search}`, { headers });
    expect(body.errors[0].extensions.code).toBe('QUERY_TOO_COMPLEX');
  });

  test('the standard introspection query passes', async () => {
    await expectAccepted(getIntrospectionQuery({ specifiedByUrl: true, inputValueDeprecation: true }));
  });
});

describe('sizes', () => {
  test('nested fields may load 250,000 rows, where real lists outgrow the estimate', async () => {
    const teacher = await school.add('TEACHER');
    const group = await createGroup(school.root, [teacher]);
    // The roster is a row itself, and the api is stood in for because no test could afford to make it.
    const ask = (rows: number) => {
      const roster = { id: group.id, members: Array(rows - 1).fill({}) };
      gateway.intercept('/api/services/chat/threads/members', ({ response }) =>
        response.end(JSON.stringify([roster])),
      );
      return gateway.as(teacher).graphql('{ threads { nodes { members { __typename } } } }');
    };
    expect((await ask(250_000)).threads.nodes[0].members).toHaveLength(249_999);
    await expect(ask(250_001)).rejects.toMatchObject({ code: 'QUERY_TOO_COMPLEX' });
  });

  const padded = (message: object, bytes: number) => JSON.stringify(message).padEnd(bytes);

  test('a body may be 1 MB', async () => {
    const post = (bytes: number) =>
      school.root.send('POST', '/graphql', {
        body: padded({ query: '{ __typename }' }, bytes),
        headers: { 'content-type': 'application/json' },
      });
    expect((await post(MEGABYTE)).status).toBe(200);
    const refused = await post(MEGABYTE + 1);
    expect([refused.status, refused.body.errors[0].message]).toEqual([413, 'A request may be at most 1 MB.']);
  });

  test('a frame may be 1 MB', async () => {
    const socket = await connect(school.root);
    socket.socket.send(padded({ type: 'ping' }, MEGABYTE));
    expect(await socket.receive(({ type }) => type === 'pong')).toBeDefined();
    socket.socket.send(padded({ type: 'ping' }, MEGABYTE + 1));
    expect(await socket.closed).toBe(1009);
  });
});

describe('sockets', () => {
  test('one may hold 20 subscriptions, and ending one makes room', async () => {
    const socket = await connect(school.root);
    for (let count = 0; count < 20; count++) expect((await socket.subscribe(CHAT)).type).toBe('next');
    expect((await socket.subscribe(CHAT)).payload[0]).toMatchObject({
      message: 'A socket may have at most 20 subscriptions.',
      extensions: { code: 'RATE_LIMITED' },
    });

    socket.send({ id: '1', type: 'complete' });
    expect((await socket.subscribe(CHAT)).type).toBe('next');
  });

  test('a person may hold 64, and closing one makes room', async () => {
    const teacher = await school.add('TEACHER');
    const sockets = await Promise.all(Array.from({ length: 64 }, () => connect(teacher)));
    expect(sockets.every((socket) => socket.open)).toBe(true);
    expect(await (await connect(await tokenFor(teacher))).closed).toBe(4429);
    expect((await connect(school.root)).open).toBe(true);

    sockets[0]!.socket.close();
    await expect.poll(async () => (await connect(teacher)).open).toBe(true);
  });
});
