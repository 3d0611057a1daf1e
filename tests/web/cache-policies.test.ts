import { readdirSync, readFileSync } from 'node:fs';
import { ApolloLink, type InMemoryCache } from '@apollo/client';
import {
  buildSchema,
  getNullableType,
  isListType,
  isObjectType,
  TypeInfo,
  visit,
  visitWithTypeInfo,
} from 'graphql';
import { expect, test } from 'vitest';
import { features } from '../../web/app/features';
import { createLiveClient } from '../../web/live/live-client';
import { appQueries } from '../support/app-queries';

const files = readdirSync('schema').filter((file) => file.endsWith('.graphql'));
const schema = buildSchema(files.map((file) => readFileSync(`schema/${file}`, 'utf8')).join('\n'), {
  assumeValidSDL: true,
});

/** Each list of objects that a query stores in one of the cache's records, as `Type.field`. */
function cachedLists() {
  const lists = new Set<string>();
  const types = new TypeInfo(schema);
  const visitor = visitWithTypeInfo(types, {
    Field({ name, selectionSet }) {
      const parent = types.getParentType();
      const isRecord = isObjectType(parent) && (parent.name === 'Query' || 'id' in parent.getFields());
      if (isRecord && selectionSet && isListType(getNullableType(types.getType()))) {
        lists.add(`${parent.name}.${name.value}`);
      }
    },
  });
  for (const { document } of appQueries) visit(document, visitor);
  return [...lists];
}

test('every cached list says how it merges, so Apollo never warns of lost data', () => {
  const { client } = createLiveClient({ transport: ApolloLink.empty(), socket: { url: '' }, features });
  const { policies } = client.cache as InMemoryCache;
  const lists = cachedLists();

  expect(lists).toContain('Batch.classes');
  const withoutPolicy = lists.filter((list) => {
    const [type, field] = list.split('.');
    return !policies.getMergeFunction(type, field!, undefined);
  });
  expect(withoutPolicy).toEqual([]);
});
