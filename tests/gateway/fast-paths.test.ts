import { PassThrough, type Writable } from 'node:stream';
import fc from 'fast-check';
import { execute, parse, type DocumentNode, type ExecutionResult } from 'graphql';
import * as jit from 'graphql-jit';
import { describe, expect, test, vi } from 'vitest';
import * as ws from 'ws';
import { clientError, maskError } from '../../gateway/errors';
import { executeOperation } from '../../gateway/graphql/execute';
import { Cohort } from '../../gateway/live/cohort';
import { FrameWriter } from '../../gateway/live/frame-writer';
import { schema } from '../../gateway/schema';

type Variables = Record<string, unknown>;

vi.mock('graphql-jit', { spy: true });

const person = { id: '1', name: 'Sample "teacher"', avatar: null, lastActivity: '2027-01-31T17:30:00.000Z' };
const token = {
  id: 't',
  name: 'Sample',
  readOnly: true,
  createdAt: '2027-01-31T17:30:00.000Z',
  owner: person,
};

/** As a client sees it. */
function shown({ data, errors }: ExecutionResult) {
  return JSON.parse(JSON.stringify({ data, errors: errors?.map((error) => maskError(error.toJSON())) }));
}

/** A stand-in for the api, so that a result can be wrong in ways that the real one never is. */
function answering(answer: unknown) {
  const get = async () => (answer instanceof Error ? Promise.reject(answer) : answer);
  return { rest: { get } };
}

async function warmedUp(query: string, variableValues?: Variables) {
  const document = parse(query);
  vi.mocked(jit.compileQuery).mockClear();
  const contextValue = answering({ nodes: [token], totalCount: 1 });
  for (let run = 0; run < 3; run++) await executeOperation({ document, variableValues, contextValue });
  return {
    document,
    compiled: vi.mocked(jit.compileQuery).mock.results.some(({ value }) => jit.isCompiledQuery(value)),
  };
}

describe('a compiled query', () => {
  const QUERY = `query ($first: Int = 5, $all: Boolean) {
    page: apiTokens(first: $first, everyone: $all) { __typename totalCount nodes { ...Token owner { id name } } }
  }
  fragment Token on ApiToken { id name readOnly expiresAt ... { owner { avatar lastActivity } } }`;

  async function expectSame(document: DocumentNode, answer: unknown, variableValues?: Variables) {
    const execution = { document, variableValues, contextValue: answering(answer) };
    expect(shown(await executeOperation(execution))).toEqual(shown(await execute({ schema, ...execution })));
  }

  test('gives the data and errors of graphql-js, whatever the api answers', async () => {
    const { document, compiled } = await warmedUp(QUERY);
    expect(compiled).toBe(true);

    const spoiled = (good: fc.Arbitrary<unknown>) =>
      fc.oneof({ arbitrary: good, weight: 12 }, fc.constantFrom(null, undefined, 7, { not: 'a leaf' }));
    const text = spoiled(fc.string({ unit: 'grapheme' }));
    const owner = fc.record({ id: text, name: text, avatar: text, lastActivity: text });
    const node = fc.record({
      id: text,
      name: text,
      readOnly: spoiled(fc.boolean()),
      expiresAt: text,
      owner: spoiled(owner),
    });
    const page = fc.record({
      totalCount: spoiled(fc.integer()),
      nodes: fc.array(spoiled(node), { maxLength: 3 }),
    });
    await fc.assert(
      fc.asyncProperty(page, (answer) => expectSame(document, answer)),
      { seed: 9, numRuns: 300 },
    );
  });

  test.each([clientError('BAD_USER_INPUT', 'No.', { fields: { first: 'No.' } }), new TypeError('inside')])(
    'fails as graphql-js does on %s',
    async (error) => expectSame((await warmedUp(QUERY)).document, error),
  );

  test.each([{ first: 'many' }, { first: 1.5 }, { first: null }, { all: null }, { unknown: 1 }])(
    'treats the variables %j as graphql-js does',
    async (variables) =>
      expectSame((await warmedUp(QUERY)).document, { nodes: [], totalCount: 0 }, variables),
  );

  test.each([{}, { first: 2, all: true }, { first: null }])(
    'hands its resolvers the same arguments for %j',
    async (variableValues) => {
      const { document } = await warmedUp(QUERY);
      const get = vi.fn().mockResolvedValue({ nodes: [], totalCount: 0 });
      await executeOperation({ document, variableValues, contextValue: { rest: { get } } });
      await execute({ schema, document, variableValues, contextValue: { rest: { get } } });
      expect(get.mock.calls[0]).toEqual(get.mock.calls[1]);
    },
  );

  test.each([
    '{ apiTokens(after: "free text") { totalCount } }',
    '{ __proto__: apiTokens { totalCount } }',
    '{ constructor: apiTokens { totalCount } }',
    '{ apiTokens { totalCount @skip(if: false) } }',
  ])('is not made from %s', async (query) => expect((await warmedUp(query)).compiled).toBe(false));
});

test('a shared message is what graphql-ws would have sent to each subscriber', () => {
  const document = parse(`subscription {
    chatEvents { __typename ... on LiveEvent { cursor } ... on MessagePosted { message { text sender { name } } } }
  }`);
  const plan = {
    document,
    variables: {},
    field: 'chatEvents',
    eventTypes: new Set(['MessagePosted', 'Synced']),
  };
  const cohort = new Cohort(plan, () => undefined);
  const text = fc.string({ unit: 'binary' });

  fc.assert(
    fc.property(text, fc.option(text), fc.constantFrom('MessagePosted', 'Synced'), (id, words, type) => {
      const payload = { message: { text: words, sender: person } };
      const sent = Buffer.concat([
        Cohort.messageStart(id),
        cohort.messageEnd({ type, payload, cursor: 'a.1' })!,
      ]);
      const rootValue = { chatEvents: { __typename: type, cursor: 'a.1', ...payload } };
      const plain = execute({ schema, document, rootValue }) as ExecutionResult;
      expect(JSON.parse(sent.toString())).toEqual({ id, type: 'next', payload: shown(plain) });
    }),
    { seed: 9 },
  );
});

test("the frame writer's frames are read by ws, at each size of header, and leave in one write", async () => {
  const messages = [1, 125, 126, 65_535].map((length) => 'a'.repeat(length)).concat('é'.repeat(32_768));
  const socket = new PassThrough();
  const write = vi.spyOn(socket, 'write');
  const received: string[] = [];
  // ws exports its frame parser, but its types do not.
  const { Receiver } = ws as unknown as { Receiver: new () => Writable };
  const receiver = new Receiver().on('message', (data: Buffer) => received.push(data.toString()));
  socket.pipe(receiver);

  const writer = new FrameWriter(socket, { open: true, fallBehind: () => expect.unreachable() });
  for (const message of messages) {
    writer.send(Buffer.from(message.slice(0, 1)), Buffer.from(message.slice(1)));
  }

  await expect.poll(() => received).toEqual(messages);
  expect(write).toHaveBeenCalledOnce();
});
