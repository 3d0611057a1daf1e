import { readFileSync } from 'node:fs';
import {
  buildSchema,
  findBreakingChanges,
  findDangerousChanges,
  getNamedType,
  isAbstractType,
  isEnumType,
  isInputObjectType,
  isInterfaceType,
  isIntrospectionType,
  isObjectType,
  isSpecifiedScalarType,
  parse,
  validate,
  type GraphQLNamedType,
  type GraphQLObjectType,
  type GraphQLSchema,
} from 'graphql';
import { describe, expect, test } from 'vitest';
import { schema } from '../../gateway/schema';
import openApi from '../../schema/openapi.json';
import { examples } from '../../web/explorer/examples';
import type { Schema } from '../support/openapi';

const contract = buildSchema(readFileSync('tests/fixtures/core-contract.graphql', 'utf8'));

function ownTypes(of: GraphQLSchema) {
  return Object.values(of.getTypeMap()).filter(
    (type) => !isIntrospectionType(type) && !isSpecifiedScalarType(type),
  );
}

function fieldsOf(types: GraphQLNamedType[]) {
  return types
    .filter(isObjectType)
    .flatMap((type) =>
      Object.values(type.getFields()).map((field) => ({ name: `${type.name}.${field.name}`, type, field })),
    );
}

describe('the core contract', () => {
  test('no operation that is valid against it is broken', () => {
    expect(findBreakingChanges(contract, schema).map(({ description }) => description)).toEqual([]);
  });

  test('its defaults and the types of its fields are unchanged', () => {
    const changedDefaults = findDangerousChanges(contract, schema).filter(
      ({ type }) => type === 'ARG_DEFAULT_VALUE_CHANGE',
    );
    expect(changedDefaults).toEqual([]);
    const typed = (of: GraphQLSchema) =>
      fieldsOf(ownTypes(of)).map(({ name, field }) => `${name}: ${field.type}`);
    expect(typed(contract).filter((line) => !typed(schema).includes(line))).toEqual([]);
  });
});

test('every type, field, argument and enum value has a description', () => {
  function parts(type: GraphQLNamedType): { name: string; description?: string | null }[] {
    if (isEnumType(type)) return [...type.getValues()];
    if (isInputObjectType(type)) return Object.values(type.getFields());
    if (!isObjectType(type) && !isInterfaceType(type)) return [];
    return Object.values(type.getFields()).flatMap((field) => [
      field,
      ...field.args.map(({ name, description }) => ({ name: `${field.name}(${name})`, description })),
    ]);
  }
  const bare = ownTypes(schema).flatMap((type) =>
    [type, ...parts(type)]
      .filter(({ description }) => !description?.trim())
      .map(({ name }) => `${type.name}.${name}`),
  );
  expect(bare).toEqual([]);
});

test('every query and mutation has a resolver', () => {
  const roots = fieldsOf([schema.getQueryType()!, schema.getMutationType()!]);
  expect(roots.filter(({ field }) => !field.resolve).map(({ name }) => name)).toEqual([]);
});

test('a field without a resolver is one that the REST answer of the same name holds', () => {
  const components = openApi.components.schemas as unknown as Record<string, Schema>;
  const has = (shape: Schema, name: string): boolean =>
    shape.$ref
      ? has(components[shape.$ref.split('/').at(-1)!], name)
      : name in (shape.properties ?? {}) || (shape.allOf ?? []).some((part) => has(part, name));

  const mapped = fieldsOf(ownTypes(schema).filter(({ name }) => name in components));
  expect(mapped.length).toBeGreaterThan(0);
  const unfed = mapped.filter(({ type, field }) => !field.resolve && !has(components[type.name], field.name));
  expect(unfed.map(({ name }) => name)).toEqual([]);
});

test('every connection is paged alike', () => {
  const paged = fieldsOf(ownTypes(schema)).filter(({ field }) =>
    getNamedType(field.type).name.endsWith('Connection'),
  );
  expect(paged.length).toBeGreaterThan(0);
  for (const { name, field } of paged) {
    expect(
      field.args.map((argument) => argument.name),
      name,
    ).toEqual(expect.arrayContaining(['first', 'after']));
    const connection = getNamedType(field.type) as GraphQLObjectType;
    expect(Object.keys(connection.getFields()), name).toEqual(
      expect.arrayContaining(['nodes', 'pageInfo', 'totalCount']),
    );
  }
});

describe('what a subscription can reach is the same for every viewer', () => {
  const reachable = new Set<GraphQLNamedType>([schema.getSubscriptionType()!]);
  for (const type of reachable) {
    if (isAbstractType(type)) for (const member of schema.getPossibleTypes(type)) reachable.add(member);
    for (const { field } of fieldsOf([type])) reachable.add(getNamedType(field.type));
  }
  const fields = fieldsOf([...reachable]);

  test('it holds no type whose fields depend on who asks', () => {
    const names = [...reachable].map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(['Message', 'Person', 'SummaryStatusChanged']));
    const personal = ['Query', 'Viewer', 'User', 'Thread', 'Summary', 'Meeting', 'Class', 'Batch'];
    expect(names.filter((name) => personal.includes(name))).toEqual([]);
  });

  test('none of its resolvers takes the context or waits', () => {
    const impure = fields.filter(
      ({ field: { resolve } }) =>
        resolve && (resolve.length > 2 || resolve.constructor.name === 'AsyncFunction'),
    );
    expect(impure.map(({ name }) => name)).toEqual([]);
  });

  test('a cursor is an argument of the streams alone, since subscribers with different ones share an execution', () => {
    const withCursor = fields.filter(({ field }) =>
      field.args.some(({ type }) => getNamedType(type).name === 'Cursor'),
    );
    expect(new Set(withCursor.map(({ type }) => type.name))).toEqual(new Set(['Subscription']));
  });
});

test("the explorer's examples are valid", () => {
  for (const { query } of examples(new Date('2027-01-11'))) {
    expect(validate(schema, parse(query))).toEqual([]);
  }
});
