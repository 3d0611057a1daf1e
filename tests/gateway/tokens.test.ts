import { describe, expect, test } from 'vitest';
import { ok } from '../support/client';
import { useSchool } from '../support/school';
import { tokenFor } from '../support/tokens';
import { watchLive } from '../support/watch';

const VIEWER = '{ viewer { user { id } } }';
const LIST = '{ apiTokens { nodes { id name readOnly expiresAt lastUsedAt owner { id } } } }';
const CREATE =
  'mutation ($expiresAt: DateTime) { apiTokenCreate(name: "Sample tool", expiresAt: $expiresAt) { id secret } }';
const REVOKE = 'mutation ($id: ID!) { apiTokenRevoke(id: $id) }';
const RATE = 20;

const school = useSchool({ env: { TOKEN_REQUESTS_PER_MINUTE: String(RATE) } });

describe('a token', () => {
  test('acts as its owner on GraphQL, REST and sockets, and its last use is listed', async () => {
    const teacher = await school.add('TEACHER');
    const token = await tokenFor(teacher);
    const listed = async () => (await teacher.graphql(LIST)).apiTokens.nodes;
    expect(await listed()).toEqual([
      {
        id: token.id,
        name: 'Sample tool',
        readOnly: false,
        expiresAt: null,
        lastUsedAt: null,
        owner: { id: teacher.id },
      },
    ]);

    expect((await token.graphql(VIEWER)).viewer.user.id).toBe(teacher.id);
    expect((await ok(token.get('/api/authentication/current-user'))).id).toBe(teacher.id);
    await watchLive(token, 'subscription { chatEvents { __typename } }');
    expect((await listed())[0].lastUsedAt).toEqual(expect.any(String));
  });

  test('is stored only as a hash', async () => {
    const { secret } = await tokenFor(school.root);
    const stored = [
      await school.db.selectFrom('apiTokens').selectAll().execute(),
      await school.db.selectFrom('auditEntries').selectAll().execute(),
    ];
    expect(JSON.stringify(stored)).not.toContain(secret.slice(3));
  });

  test("follows its owner's current roles", async () => {
    const person = await school.add('COORDINATOR');
    const token = await tokenFor(person);
    expect(await token.graphql('{ users { totalCount } }')).toBeTruthy();
    await ok(school.root.put(`/api/users/registration/${person.id}`, { roles: ['TEACHER'] }));
    await expect(token.graphql('{ users { totalCount } }')).rejects.toMatchObject({ code: 'FORBIDDEN' });
  });

  test('cannot make a token or change a password', async () => {
    const token = await tokenFor(school.root);
    await expect(token.graphql(CREATE)).rejects.toMatchObject({ code: 'FORBIDDEN' });
    expect((await token.post('/api/authentication/change-password', {})).status).toBe(403);
  });

  test('that is read-only reads and changes nothing', async () => {
    const token = await tokenFor(school.root, { readOnly: true });
    await expect(token.graphql(REVOKE, { id: token.id })).rejects.toThrow('This token is read-only.');
    expect((await token.delete(`/api/tokens/${token.id}`)).status).toBe(403);
    expect(await token.graphql(VIEWER)).toBeTruthy();
  });

  test('stops when it is revoked', async () => {
    const token = await tokenFor(school.root);
    expect(await school.root.graphql(REVOKE, { id: token.id })).toEqual({ apiTokenRevoke: token.id });
    await expect(token.graphql(VIEWER)).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  });

  test('cannot be made already expired, and stops when it expires', async () => {
    await expect(
      school.root.graphql(CREATE, { expiresAt: '2020-01-01T00:00:00+04:00' }),
    ).rejects.toMatchObject({
      fields: { expiresAt: 'Choose a time in the future.' },
    });
    const expiry = school.now().getTime() + 60_000;
    const token = await tokenFor(school.root, { expiresAt: new Date(expiry).toISOString() });
    expect(await token.graphql(VIEWER)).toBeTruthy();
    await school.travelTo(expiry);
    await expect(token.graphql(VIEWER)).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  });

  test('is one of at most 100 for each person', async () => {
    const teacher = await school.add('TEACHER');
    const answers = await Promise.all(
      Array.from({ length: 101 }, () => teacher.post('/api/tokens', { name: 'Sample' })),
    );
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(100);
    expect(answers.filter(({ status }) => status === 409)).toHaveLength(1);
  });
});

describe("a token's rate", () => {
  test('counts requests rather than REST calls, says when to come back, and spares other tokens', async () => {
    const token = await tokenFor(school.root);
    const query = '{ viewer { cursor school { name } } apiTokens { totalCount } }';
    for (let count = 0; count < RATE; count++) await token.graphql(query);

    for (const refused of [await token.post('/graphql', { query }), await token.get('/api/school')]) {
      expect(refused.status).toBe(429);
      expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
    }
    await expect(token.graphql(query)).rejects.toMatchObject({ code: 'RATE_LIMITED' });
    expect(await (await tokenFor(school.root)).graphql(query)).toBeTruthy();

    await school.travelTo(school.now().getTime() + 61_000);
    expect(await token.graphql(query)).toBeTruthy();
  });

  test.each([
    ['may be null', () => school.root.id],
    ['is too long for the api to read', () => 'a'.repeat(20_000)],
  ])('is not escaped by a first field that %s', async (_what, id) => {
    const token = await tokenFor(school.root);
    for (let count = 0; count < RATE; count++) await token.get('/api/school');
    const { body } = await token.post('/graphql', {
      query: `{ user(id: "${id()}") { id } viewer { cursor } }`,
    });
    expect(body.data).toBeNull();
  });
});
