import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text as readText } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { getIntrospectionQuery } from 'graphql';
import { auditServer } from 'graphql-http';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { Client, type Answer } from '../support/client';
import { connect } from '../support/raw-socket';
import { RelayedGateway, useRelayedGateway, type RelayedCall } from '../support/relayed-gateway';
import type { GraphqlBody } from '../support/replies';
import { PASSWORD, useSchool } from '../support/school';
import { tokenFor } from '../support/tokens';

const METRICS_TOKEN = 'a-sample-metrics-token';
const VIEWER = '{ viewer { user { id } } }';
const CURRENT_USER = '/api/authentication/current-user';
const REVOKE = 'mutation ($id: ID!) { apiTokenRevoke(id: $id) }';

const webRoot = mkdtempSync(path.join(tmpdir(), 'classwire-web-'));
mkdirSync(path.join(webRoot, 'assets'));
writeFileSync(path.join(webRoot, 'index.html'), '<title>app</title>');
writeFileSync(path.join(webRoot, 'assets', 'app-1.js'), 'plain');
writeFileSync(path.join(webRoot, 'assets', 'app-1.js.gz'), gzipSync('compressed'));
afterAll(() => rmSync(webRoot, { recursive: true }));

const school = useSchool();
const gateway = useRelayedGateway(school, { webRoot, metricsToken: METRICS_TOKEN });
const root = () => gateway.as(school.root);
const visitor = (headers?: Record<string, string>) => new Client(gateway.url, headers);

async function anotherGateway(settings: ConstructorParameters<typeof RelayedGateway>[1]) {
  const other = await new RelayedGateway(school, settings).start();
  onTestFinished(() => other.close());
  return other;
}

function errorOf({ body }: Answer<GraphqlBody>) {
  return { message: body.errors[0].message, ...body.errors[0].extensions };
}

describe('standard clients', () => {
  test('the GraphQL over HTTP audit finds no error, and only the warnings that the docs explain', async () => {
    const { headers } = await tokenFor(school.root);
    const results = await auditServer({
      url: `${gateway.url}/graphql`,
      fetchFn: (url: string, init: RequestInit = {}) =>
        fetch(url, { ...init, headers: { ...init.headers, ...headers } }),
    });
    const named = (status: string) =>
      results.filter((result) => result.status === status).map(({ name }) => name);

    expect(named('ok').length).toBeGreaterThan(40);
    expect(named('error')).toEqual([]);
    expect(named('warn')).toEqual(
      Array(3).fill(expect.stringMatching(/200 .*failure when accepting application\/json$/)),
    );
    expect(named('notice')).toEqual(Array(3).fill(expect.stringMatching(/^MAY .*GET/)));
  });

  test('introspection needs a login, however it is reached', async () => {
    const hidden = '{ ...A } fragment A on Query { ... { s: __type(name: "User") { name } } }';
    for (const query of [getIntrospectionQuery(), hidden]) {
      const refused = await visitor().post('/graphql', { query });
      expect([refused.status, errorOf(refused).code, refused.body.data]).toEqual([
        401,
        'UNAUTHENTICATED',
        undefined,
      ]);
      expect(await root().graphql(query)).toBeTruthy();
    }
  });

  test('a form on another site cannot run an operation', async () => {
    const answer = await root().send('POST', '/graphql', {
      body: JSON.stringify({ query: VIEWER }),
      headers: { 'content-type': 'text/plain' },
    });
    expect(answer.status).toBe(400);
    expect(gateway.calls).toEqual([]);
  });

  test.each([
    ['GET', '/healthz', undefined, 'ok'],
    ['GET', CURRENT_USER, undefined, 'root@example.com'],
    ['POST', '/graphql', { query: '{ __typename }' }, 'Query'],
    ['POST', '/api/academics/subjects/chapters', { name: 'Sample subject' }, 'Sample subject'],
  ])(
    '%s %s with an offer of HTTP/2, as Java makes, is a plain request',
    async (method, url, body, expected) => {
      const headers = {
        connection: 'Upgrade, HTTP2-Settings',
        upgrade: 'h2c',
        'http2-settings': '',
        'content-type': 'application/json',
        cookie: school.root.cookieHeader,
      };
      const request = http.request(school.url + url, { method, headers }).end(JSON.stringify(body));
      const [answer] = await once(request, 'response');
      expect([answer.statusCode, await readText(answer)]).toEqual([200, expect.stringContaining(expected)]);
    },
  );

  test("/api does not pass on the api's own keep-alive time, which outlasts the public port's", async () => {
    const { headers } = await school.root.get(CURRENT_USER);
    expect([null, 'timeout=65']).toContain(headers.get('keep-alive'));
    expect(headers.get('x-classwire-person')).toBeNull();
  });

  test('a subscription over HTTP is told to use a socket', async () => {
    await expect(root().graphql('subscription { chatEvents { __typename } }')).rejects.toThrow(/WebSocket/);
  });
});

describe('errors', () => {
  test("the api's refusal keeps its code, message and fields, and gains the id that both logs use", async () => {
    const answer = await root().post('/graphql', { query: 'mutation { apiTokenCreate(name: " ") { id } }' });
    const requestId = answer.headers.get('x-request-id');

    expect(errorOf(answer)).toMatchObject({
      code: 'BAD_USER_INPUT',
      fields: { name: 'This is required.' },
      requestId,
    });
    expect(gateway.calls[0]!.headers['x-request-id']).toBe(requestId);
    expect(gateway.logs).toContainEqual(expect.objectContaining({ requestId, codes: ['BAD_USER_INPUT'] }));
  });

  test.each(['2027-01-31T17:30:00', '2027-02-30T17:30:00Z', '2027-01-31', 17])(
    '%s is not a DateTime',
    async (at) => {
      const query = 'mutation ($at: DateTime) { apiTokenCreate(name: "Sample", expiresAt: $at) { id } }';
      await expect(root().graphql(query, { at })).rejects.toMatchObject({
        code: 'BAD_USER_INPUT',
        fields: { at: expect.stringContaining('with its offset') },
      });
      expect(gateway.calls).toEqual([]);
    },
  );

  test('a null that reaches a required argument is bad input, not a fault', async () => {
    const query = 'query ($all: Boolean) { apiTokens(everyone: $all) { totalCount } }';
    await expect(root().graphql(query, { all: null })).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
  });

  test.each([
    ['{ viewer {', 'GRAPHQL_PARSE_FAILED'],
    ['{ nothing }', 'GRAPHQL_VALIDATION_FAILED'],
    ['{ ...A } fragment A on Query { ...A }', 'GRAPHQL_VALIDATION_FAILED'],
  ])('%s gets %s over HTTP and on a socket', async (query, code) => {
    await expect(root().graphql(query)).rejects.toMatchObject({ code });
    const socket = await connect(school.root);
    expect((await socket.subscribe(query)).payload[0].extensions.code).toBe(code);
    expect(socket.open).toBe(true);
  });

  const answering =
    (status: number, body: string) =>
    ({ response }: RelayedCall) =>
      response.writeHead(status).end(body);

  test.each<[string, (call: RelayedCall) => void, string]>([
    ['drops the connection', ({ response }) => response.destroy(), 'UPSTREAM_UNAVAILABLE'],
    ['answers with a page', answering(200, '<h1>secret 10.0.0.7</h1>'), 'UPSTREAM_UNAVAILABLE'],
    ['answers half its JSON', answering(200, '{"id": "secret'), 'UPSTREAM_UNAVAILABLE'],
    ['is replaced by a proxy error', answering(502, 'secret 10.0.0.7'), 'UPSTREAM_UNAVAILABLE'],
    ['answers in the wrong shape', answering(200, '{"id": {"secret": 1}}'), 'INTERNAL_SERVER_ERROR'],
    [
      'fails and says why',
      answering(500, '{"code": "X", "message": "select secret"}'),
      'INTERNAL_SERVER_ERROR',
    ],
  ])('where the api %s, the client learns nothing of the inside', async (_what, misbehave, code) => {
    gateway.intercept(CURRENT_USER, misbehave);
    const answer = await root().post('/graphql', { query: VIEWER });

    expect(errorOf(answer).code).toBe(code);
    expect(JSON.stringify(answer.body)).not.toMatch(/secret|10\.0|127\.0|stack|\.ts\b/);
    expect(gateway.logs).toContainEqual(
      expect.objectContaining({ level: 50, requestId: errorOf(answer).requestId }),
    );
  });

  test('a silent api times out, and is not asked again', async () => {
    const impatient = await anotherGateway({ timings: { restTimeoutMs: 100 } });
    impatient.intercept(CURRENT_USER, () => undefined);
    await expect(impatient.as(school.root).graphql(VIEWER)).rejects.toMatchObject({
      code: 'UPSTREAM_UNAVAILABLE',
    });
    expect(impatient.calls).toHaveLength(1);
  });

  test('with no api to reach, the gateway lives, is not ready, and says so on every door', async () => {
    const gone = await new RelayedGateway(school).start();
    await gone.close();
    const client = (await anotherGateway({ upstream: gone.relayUrl })).as(school.root);

    expect((await client.get('/healthz')).status).toBe(200);
    expect((await client.get('/readyz')).status).toBe(503);
    expect(await client.get(CURRENT_USER)).toMatchObject({
      status: 503,
      body: { code: 'UPSTREAM_UNAVAILABLE' },
    });
    await expect(client.graphql(VIEWER)).rejects.toMatchObject({ code: 'UPSTREAM_UNAVAILABLE' });
    expect(await (await connect(client)).closed).toBe(1013);
  });

  test('a read whose connection breaks is sent once more, and a write never', async () => {
    gateway.intercept(CURRENT_USER, ({ response, pass }) =>
      gateway.calls.length === 1 ? response.destroy() : pass(),
    );
    expect((await root().graphql(VIEWER)).viewer.user.id).toBe(school.root.id);

    const { id } = await tokenFor(school.root);
    gateway.intercept(`/api/tokens/${id}`, ({ response }) => response.destroy());
    await expect(root().graphql(REVOKE, { id })).rejects.toMatchObject({ code: 'UPSTREAM_UNAVAILABLE' });
    expect(gateway.calls.map(({ method }) => method)).toEqual(['GET', 'GET', 'DELETE']);
  });
});

describe('what reaches the api', () => {
  test.each(['..', '.', '', '../users/add', 'a?b=c', 'a#b', '%2e%2e', 'a\\..\\b', 'a\r\nb', '\ud83d'])(
    'the id %j stays within its path',
    async (id) => {
      await expect(root().graphql(REVOKE, { id })).rejects.toMatchObject({
        code: expect.stringMatching(/NOT_FOUND|BAD_USER_INPUT/),
      });
      for (const { url } of gateway.calls) expect(url).toBe(`/api/tokens/${encodeURIComponent(id)}`);
      for (const { url } of gateway.calls) {
        expect(new URL(url, gateway.url).pathname).toMatch(/^\/api\/tokens\/[^/]+$/);
      }
    },
  );

  test('an id that spells a neighbouring route does not reach it', async () => {
    expect(await root().graphql('{ user(id: "Search") { id } }')).toEqual({ user: null });
    expect(gateway.calls.map(({ url }) => url)).toEqual(['/api/users/00000000-0000-0000-0000-000000000000']);
  });

  test("a client's own claims of address, secret and follow-up are discarded", async () => {
    const claims = {
      'x-classwire-client-address': '203.0.113.9',
      'x-classwire-follow-up': '1',
      'x-classwire-secret': 'guess',
      'x-forwarded-for': '203.0.113.9',
      'x-request-id': 'chosen',
    };
    await visitor(claims).get(CURRENT_USER);
    await visitor(claims).post('/graphql', { query: VIEWER });

    expect(gateway.calls).toHaveLength(2);
    for (const { headers } of gateway.calls) {
      expect(headers['x-classwire-client-address']).toBe('127.0.0.1');
      expect(headers['x-classwire-secret']).toBe(school.api.services.settings.internalSecret);
      expect(headers['x-classwire-follow-up']).toBeUndefined();
      expect(headers['x-request-id']).not.toBe('chosen');
    }
  });

  test('behind a trusted proxy, the address is the one that the proxy saw', async () => {
    const proxied = await anotherGateway({ trustProxy: 1 });
    await new Client(proxied.url, { 'x-forwarded-for': '198.51.100.1, 203.0.113.9' }).get(CURRENT_USER);
    expect(proxied.calls[0]!.headers['x-classwire-client-address']).toBe('203.0.113.9');
  });

  test('a proxy that is not trusted is warned of once, and a trusted one never', async () => {
    for (const [trustProxy, warnings] of [
      [false, 1],
      ['uniquelocal', 1],
      ['loopback', 0],
    ] as const) {
      const proxied = await anotherGateway({ trustProxy });
      const warned = () => proxied.logs.filter(({ msg }) => String(msg).includes('TRUST_PROXY'));
      await new Client(proxied.url).get('/healthz');
      expect(warned()).toEqual([]);

      const client = new Client(proxied.url, { 'x-forwarded-for': '203.0.113.9' });
      await client.post('/graphql', { query: VIEWER });
      await client.get(CURRENT_USER);
      expect(warned()).toMatchObject(Array(warnings).fill({ level: 40, peer: '127.0.0.1' }));
    }
  });

  test.each([
    '/internal/ready',
    '/api/../internal/ready',
    '/api/%2e%2e/internal/ready',
    '/api/..\\internal/ready',
  ])('%s is not passed on', async (rawPath) => {
    await new Promise((resolve) =>
      http.get(gateway.url, { path: rawPath }, (answer) => resolve(answer.resume())),
    );
    expect(gateway.calls).toEqual([]);
  });
});

describe('operating', () => {
  test('logs hold no password, cookie, token or text', async () => {
    const token = await tokenFor(school.root);
    const create = 'mutation ($input: UserCreateInput!) { userCreate(input: $input) { id } }';
    await root().post('/graphql', { query: create, variables: { input: { password: PASSWORD } } });
    await gateway
      .as(token)
      .post('/graphql', { query: `mutation { userCreate(input: "${PASSWORD}") { id } }` });
    await root().send('POST', '/graphql', {
      body: `{"${PASSWORD}`,
      headers: { 'content-type': 'application/json' },
    });

    expect(gateway.logs).toHaveLength(3);
    for (const secret of [PASSWORD, token.secret, ...school.root.cookies.values()]) {
      expect(JSON.stringify(gateway.logs)).not.toContain(secret);
    }
  });

  test('metrics need their token, and count operations, REST calls, sockets and lag', async () => {
    const token = await tokenFor(school.root);
    const socket = await connect(gateway.as(token));
    await socket.subscribe('subscription { chatEvents { __typename } }');
    await root().graphql('query ChosenByClient { viewer { cursor } }');

    expect((await visitor().get('/metrics')).status).toBe(401);
    expect((await gateway.as(token).get('/metrics')).status).toBe(401);
    expect((await school.visitor().get('/metrics')).status).toBe(404);
    const text = String((await visitor({ authorization: `Bearer ${METRICS_TOKEN}` }).get('/metrics')).body);
    expect(text).toMatch(/^classwire_operation_duration_seconds_count\{operation="viewer"\} [1-9]/m);
    expect(text).toMatch(/^classwire_operation_rest_calls_sum\{operation="viewer"\} [1-9]/m);
    expect(text).toMatch(/^classwire_sockets 1$/m);
    expect(text).toMatch(/^classwire_subscriptions 1$/m);
    expect(text).toMatch(/^classwire_event_lag_seconds_count/m);
    expect(text).not.toContain('ChosenByClient');
  });

  test('pages, GraphQL and the proxied api all carry the security headers', async () => {
    for (const { headers } of [
      await root().get('/'),
      await root().post('/graphql', { query: VIEWER }),
      await root().get(CURRENT_USER),
    ]) {
      expect(headers.get('content-security-policy')).toContain("default-src 'self'");
      expect(headers.get('content-security-policy')).not.toContain('unsafe');
      expect(headers.get('x-content-type-options')).toBe('nosniff');
      expect(headers.get('strict-transport-security')).toBeNull();
    }
    const secure = await anotherGateway({ publicUrl: 'https://school.example.org' });
    expect((await fetch(`${secure.url}/healthz`)).headers.get('strict-transport-security')).toContain(
      'max-age',
    );
  });

  test('assets are served compressed and cached for good, and any page is the app', async () => {
    const asset = await visitor().get('/assets/app-1.js');
    expect(String(asset.body)).toBe('compressed');
    expect(asset.headers.get('content-type')).toContain('javascript');
    expect(asset.headers.get('cache-control')).toContain('immutable');
    expect(String((await visitor({ 'accept-encoding': 'identity' }).get('/assets/app-1.js')).body)).toBe(
      'plain',
    );

    const page = await visitor().get('/chat/any-thread');
    expect([String(page.body), page.headers.get('cache-control')]).toEqual([
      '<title>app</title>',
      'no-cache',
    ]);
    expect((await visitor().get('/assets/from-an-older-build.js')).status).toBe(404);
  });
});
