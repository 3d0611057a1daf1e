import { randomUUID } from 'node:crypto';
import { buildClientSchema, getIntrospectionQuery, isObjectType } from 'graphql';
import { beforeAll, expect, test } from 'vitest';
import { useSchool } from '../../support/school';

const school = useSchool();

/** A query for each id by which a root field reads one thing or null. */
let queries: string[];

beforeAll(async () => {
  const schema = buildClientSchema(await school.root.graphql(getIntrospectionQuery()));
  const nullable = Object.values(schema.getQueryType()!.getFields()).filter(({ type }) => isObjectType(type));
  queries = nullable.flatMap((field) =>
    field.args
      .filter(({ type }) => /^ID!?$/.test(String(type)))
      .map(({ name }) => `query ($id: ID!) { found: ${field.name}(${name}: $id) { __typename } }`),
  );
  expect(queries.length).toBeGreaterThanOrEqual(9);
});

test.each([
  ['unknown', randomUUID()],
  ['malformed', 'nonsense'],
  ['two in one', `${randomUUID()},${randomUUID()}`],
  ['a path', '..'],
  ['a NUL', '\0'],
])('an id that is %s reads as null in every field', async (_kind, id) => {
  for (const query of queries) {
    expect(await school.root.graphql(query, { id }), query).toEqual({ found: null });
  }
});

test('a malformed id is no way around the login or the roles', async () => {
  const guest = await school.add('GUEST');
  const id = 'nonsense';

  for (const query of queries) {
    await expect(school.visitor().graphql(query, { id }), query).rejects.toMatchObject({
      code: 'UNAUTHENTICATED',
    });
    await expect(guest.graphql(query, { id }), query).rejects.toMatchObject({ code: 'FORBIDDEN' });
  }
});
