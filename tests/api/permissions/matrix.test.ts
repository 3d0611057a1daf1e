import type { IntrospectionObjectType } from 'graphql';
import { expect, test } from 'vitest';
import { routes } from '../../../api/app/routes';
import { useSchool } from '../../support/school';
import { cases } from './matrix';

const school = useSchool();

test('every REST route is listed', () => {
  const declared = routes.map(({ method, path }) => `${method.toUpperCase()} ${path}`);
  const listed = cases.flatMap((entry) => entry.route ?? []);
  expect(new Set(listed)).toEqual(new Set(declared));
});

test('every GraphQL root field is listed', async () => {
  const { __schema } = await school.root.graphql<{ __schema: Record<string, IntrospectionObjectType> }>(`
    { __schema { queryType { ...Root } mutationType { ...Root } subscriptionType { ...Root } } }
    fragment Root on __Type { name fields(includeDeprecated: true) { name } }
  `);
  const declared = Object.values(__schema).flatMap((root) =>
    root.fields.map((field) => `${root.name}.${field.name}`),
  );
  const listed = cases.flatMap((entry) => entry.field ?? []);
  expect(new Set(listed)).toEqual(new Set(declared));
});
