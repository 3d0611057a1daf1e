import { randomUUID } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { ApolloServer } from '@apollo/server';
import { describe, expect, test, vi } from 'vitest';
import { Client, type Answer } from '../support/client';
import { useRelayedGateway } from '../support/relayed-gateway';
import { useSchool } from '../support/school';

const TOKENS = 'query Tokens($first: Int) { apiTokens(first: $first) { totalCount } viewer { user { id } } }';
const NEW_SUBJECT = 'mutation ($name: String!) { subjectCreate(input: { name: $name }) { name } }';
const JSON_TYPE = { 'content-type': 'application/json' };

type HeaderValues = Record<string, string>;

const school = useSchool();
const gateway = useRelayedGateway(school);
const root = () => gateway.as(school.root);
const apollo = vi.spyOn(ApolloServer.prototype, 'executeHTTPGraphQLRequest');

/** Without what differs between any two requests. */
function shown({ status, headers, body }: Answer) {
  return {
    status,
    headers: [...headers].filter(([name]) => name !== 'date' && name !== 'x-request-id'),
    body: JSON.stringify(body).replaceAll(headers.get('x-request-id')!, 'its id'),
  };
}

/** The answer to a request that follows an accepted one, and to the same request in a text never seen before. */
async function bothWays(by: Client, query: string, accepted: object, rest: object, headers?: HeaderValues) {
  const send = (client: Client, body: object, more?: HeaderValues) =>
    client.send('POST', '/graphql', { body, headers: more });
  expect((await send(root(), { query, variables: accepted })).body.errors).toBeUndefined();
  const repeated = await send(by, { query, ...rest }, headers);
  const first = await send(by, { query: `${query} # ${randomUUID()}`, ...rest }, headers);
  return [shown(repeated), shown(first)] as const;
}

describe('a repeated request', () => {
  test('runs through Apollo Server, as its own caller, and is logged', async () => {
    const teacher = await school.add('TEACHER');
    await root().graphql(TOKENS);
    apollo.mockClear();
    gateway.logs = [];

    const { viewer } = await gateway.as(teacher).graphql(TOKENS, { first: 1 });

    expect(viewer.user.id).toBe(teacher.id);
    expect(apollo).toHaveBeenCalledOnce();
    expect(gateway.logs).toMatchObject([{ operation: 'apiTokens', restCalls: gateway.calls.length / 2 }]);
  });

  test.each<[object, HeaderValues?]>([
    [{ variables: { first: 5 } }],
    [{ variables: { first: 0 } }],
    [{ variables: { first: 'many' } }],
    [{ variables: null, operationName: null, extensions: null }],
    [{ variables: '{"first":1}' }],
    [{ variables: [] }],
    [{ operationName: 'Tokens' }],
    [{ operationName: 'Another' }],
    [{ operationName: 7 }],
    [{ extensions: { clientLibrary: { name: 'sample' } } }],
    [{ extensions: { persistedQuery: { version: 1, sha256Hash: 'a' } } }],
    [{ extensions: [] }],
    [{}, { accept: 'application/graphql-response+json' }],
    [{}, { accept: 'image/png' }],
    [{}, { 'content-type': 'text/plain' }],
  ])('gets the same answer with %j and headers %j', async (rest, headers) => {
    const [repeated, first] = await bothWays(root(), TOKENS, {}, rest, headers);
    expect(repeated).toEqual(first);
  });

  test.each([TOKENS, '{ __schema { queryType { name } } }'])('still needs a login for %s', async (query) => {
    const [repeated, first] = await bothWays(new Client(gateway.url), query, {}, {});
    expect(repeated.body).toContain('UNAUTHENTICATED');
    expect(repeated).toEqual(first);
  });

  test('is still refused where its variables make it too costly', async () => {
    const query = `query ($n: Int) {
      threads(first: $n) { nodes { messages(last: $n) { id seq text sentAt threadId sender { id name } } } }
    }`;
    const [repeated, first] = await bothWays(root(), query, { n: 1 }, { variables: { n: 200 } });
    expect(repeated.body).toContain('QUERY_TOO_COMPLEX');
    expect(repeated).toEqual(first);
  });

  test('writes only once where it fails', async () => {
    await root().graphql(NEW_SUBJECT, { name: 'Sample subject' });
    gateway.calls = [];
    await expect(root().graphql(NEW_SUBJECT, { name: ' ' })).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
    });
    expect(gateway.calls).toHaveLength(1);
  });

  test('cannot write by GET', async () => {
    await root().graphql(NEW_SUBJECT, { name: 'Another sample subject' });
    const body = { query: NEW_SUBJECT, variables: JSON.stringify({ name: 'A third' }) };
    const answer = await root().send('GET', `/graphql?${new URLSearchParams(body)}`, { headers: JSON_TYPE });
    expect(answer.status).toBe(405);
  });
});

describe('a plain body', () => {
  const query = JSON.stringify({ query: '{ __typename } # é' });

  test.each([query, `\ufeff${query}`, ` ${query}\n`, '{"query":', '"text"', '7', 'null', '[]', '{}', ' '])(
    '%j is read like a compressed one',
    async (body) => {
      const plain = await root().send('POST', '/graphql', { body, headers: JSON_TYPE });
      const headers = { ...JSON_TYPE, 'content-encoding': 'gzip' };
      const compressed = await root().send('POST', '/graphql', { body: gzipSync(body), headers });
      expect(shown(plain)).toEqual(shown(compressed));
    },
  );
});

test.each(['/graphql/', '/GraphQL', '/graphql?from=sample'])('%s is the same endpoint', async (path) => {
  const { body } = await root().post(path, { query: '{ __typename }' });
  expect(body).toEqual({ data: { __typename: 'Query' } });
});
