import { readFileSync } from 'node:fs';
import { buildSchema, findBreakingChanges } from 'graphql';
import { describe, expect, test } from 'vitest';
import { buildOpenApiDocument } from '../../../api/app/openapi';
import { schema } from '../../../gateway/schema';
import type { OpenApiDocument, Operation, Schema } from '../../support/openapi';
import { findBreakingOpenApiChanges } from './openapi-changes';

const baseline = (name: string) => readFileSync(`tests/fixtures/formats/baseline/${name}`, 'utf8');

test('the GraphQL schema breaks no client of the last release', () => {
  expect(findBreakingChanges(buildSchema(baseline('schema.graphql')), schema)).toEqual([]);
});

test('the REST api breaks no client of the last release', () => {
  const current = JSON.parse(JSON.stringify(buildOpenApiDocument()));
  expect(findBreakingOpenApiChanges(JSON.parse(baseline('openapi.json')), current)).toEqual([]);
});

test('a named shape is nullable only where it is used so, in a form that null passes', () => {
  const { schemas } = buildOpenApiDocument().components as OpenApiDocument['components'];
  expect(Object.keys(schemas).filter((name) => [schemas[name].type].flat().includes('null'))).toEqual([]);
  expect(schemas.Message.properties!.replyTo).toEqual({
    anyOf: [{ $ref: '#/components/schemas/MessageQuote' }, { type: 'null' }],
  });
});

describe('comparing two OpenAPI documents', () => {
  type ObjectSchema = Schema & Required<Pick<Schema, 'properties' | 'required'>>;
  type Parts = {
    document: OpenApiDocument;
    post: Required<Operation>;
    body: ObjectSchema;
    note: ObjectSchema;
  };

  function changesAfter(edit: (parts: Parts) => unknown) {
    const body = {
      type: 'object',
      properties: { name: { type: 'string', maxLength: 200 }, role: { type: 'string', enum: ['A', 'B'] } },
      required: ['name'],
    };
    const note = {
      type: 'object',
      properties: {
        text: { type: 'string' },
        replies: { type: 'array', items: { $ref: '#/components/schemas/Note' } },
      },
      required: ['text'],
    };
    const post = {
      parameters: [{ name: 'search', in: 'query', schema: { type: 'string' } }],
      requestBody: { content: { 'application/json': { schema: body } } },
      responses: {
        200: { content: { 'application/json': { schema: { $ref: '#/components/schemas/Note' } } } },
      },
    };
    const document = { paths: { '/notes': { post } }, components: { schemas: { Note: note } } };
    const before = structuredClone(document);
    edit({ document, post, body, note });
    return findBreakingOpenApiChanges(before, document);
  }

  test.for<[string, (parts: Parts) => unknown]>([
    ['POST /notes was removed', ({ document }) => delete document.paths['/notes']],
    ['parameters.search is now required', ({ post }) => (post.parameters[0].required = true)],
    ['body.role is now required', ({ body }) => body.required.push('role')],
    ['body.role has a narrower enum', ({ body }) => body.properties.role.enum!.pop()],
    ['body.name has a narrower maxLength', ({ body }) => (body.properties.name.maxLength = 100)],
    ['body.name changed its type', ({ body }) => (body.properties.name.type = 'integer')],
    ['answer.text was removed', ({ note }) => delete note.properties.text],
    ['answer.text is no longer promised', ({ note }) => note.required.pop()],
    ['answer.text changed its type', ({ note }) => (note.properties.text.type = ['string', 'null'])],
  ])('finds that %s', ([change, edit]) => {
    expect(changesAfter(edit)).toEqual([expect.stringContaining(change)]);
  });

  test('allows additions, and requests that are accepted more widely', () => {
    const changes = changesAfter(({ document, body, note }) => {
      document.paths['/other'] = { get: { responses: {} } };
      body.properties.extra = { type: 'string' };
      body.properties.name = { type: ['string', 'null'], maxLength: 300 };
      body.properties.role.enum!.push('C');
      note.properties.author = { type: 'string' };
      note.required.push('author');
    });
    expect(changes).toEqual([]);
  });
});
