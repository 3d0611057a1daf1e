import { isDeepStrictEqual } from 'node:util';
import type { OpenApiDocument, Operation, Payload, Schema } from '../../support/openapi';

type Direction = 'request' | 'response';

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];

/**
 * What would break a client written against `before`: a request that is no longer accepted, or an answer that no
 * longer holds what it did. As in GraphQL, a new enum value or union member in an answer is allowed.
 */
export function findBreakingOpenApiChanges(before: OpenApiDocument, after: OpenApiDocument): string[] {
  const comparing = new Set<string>();

  function* compareOperation(where: string, old: Operation, now?: Operation): Generator<string> {
    if (!now) return yield `${where} was removed`;
    yield* compare(`${where} parameters`, 'request', parametersOf(old), parametersOf(now));
    if (!old.requestBody?.required && now.requestBody?.required) yield `${where} now needs a body`;
    yield* compareContent(`${where} body`, 'request', old.requestBody, now.requestBody);
    for (const status of Object.keys(old.responses).filter((code) => code.startsWith('2'))) {
      yield* compareContent(`${where} answer`, 'response', old.responses[status], now.responses[status]);
    }
  }

  function* compareContent(
    where: string,
    direction: Direction,
    old?: Payload,
    now?: Payload,
  ): Generator<string> {
    for (const [type, { schema }] of Object.entries(old?.content ?? {})) {
      if (now?.content?.[type]) {
        yield* compare(where, direction, schema ?? {}, now.content[type].schema ?? {});
      } else yield `${where} is no longer ${type}`;
    }
  }

  function* compare(
    where: string,
    direction: Direction,
    oldSchema: Schema,
    newSchema: Schema,
  ): Generator<string> {
    const pair = JSON.stringify([direction, oldSchema, newSchema]);
    if (comparing.has(pair)) return;
    comparing.add(pair);

    const olds = variantsOf(before, oldSchema);
    const nows = variantsOf(after, newSchema);
    // Each old request must fit a new variant, and each new answer an old one.
    for (const one of direction === 'request' ? olds : nows) {
      const attempts = (direction === 'request' ? nows : olds)
        .map((other) => (direction === 'request' ? [one, other] : [other, one]))
        .filter(([old, now]) => typesFit(direction, old, now))
        .map(([old, now]) => [...compareVariant(where, direction, old, now)]);
      const isNewMember =
        direction === 'response' && one.type === 'object' && attempts.length > 1 && nows.length > olds.length;
      if (attempts.length === 0) yield `${where} changed its type`;
      else if (!isNewMember) {
        yield* attempts.reduce((best, next) => (next.length < best.length ? next : best));
      }
    }
    comparing.delete(pair);
  }

  function* compareVariant(where: string, direction: Direction, old: Schema, now: Schema): Generator<string> {
    if (direction === 'request') yield* narrowings(where, old, now);
    const [loose, strict] = direction === 'request' ? [old, now] : [now, old];
    for (const name of strict.required ?? []) {
      if (loose.required?.includes(name)) continue;
      yield `${where}.${name} is ${direction === 'request' ? 'now required' : 'no longer promised'}`;
    }
    for (const [name, property] of Object.entries(old.properties ?? {})) {
      if (now.properties?.[name]) {
        yield* compare(`${where}.${name}`, direction, property, now.properties[name]);
      } else yield `${where}.${name} was removed`;
    }
    for (const key of ['items', 'additionalProperties']) {
      if (old[key] instanceof Object && now[key] instanceof Object) {
        yield* compare(`${where}[]`, direction, old[key] as Schema, now[key] as Schema);
      }
    }
  }

  return Object.entries(before.paths).flatMap(([path, operations]) =>
    Object.keys(operations).flatMap((method) => [
      ...compareOperation(`${method.toUpperCase()} ${path}`, operations[method], after.paths[path]?.[method]),
    ]),
  );
}

function* narrowings(where: string, old: Schema, now: Schema): Generator<string> {
  const narrowed = [
    ...LOWER_BOUNDS.filter((bound) => Number(now[bound]) > Number(old[bound] ?? -Infinity)),
    ...UPPER_BOUNDS.filter((bound) => Number(now[bound]) < Number(old[bound] ?? Infinity)),
    ...['pattern', 'format', 'const'].filter(
      (rule) => rule in now && !isDeepStrictEqual(old[rule], now[rule]),
    ),
  ];
  if (now.enum && !old.enum?.every((value) => now.enum!.includes(value))) narrowed.push('enum');
  for (const rule of narrowed) yield `${where} has a narrower ${rule}`;
}

function typesFit(direction: Direction, old: Schema, now: Schema) {
  const [narrow, wide] = direction === 'request' ? [old.type, now.type] : [now.type, old.type];
  return wide === undefined || wide === narrow || (wide === 'number' && narrow === 'integer');
}

function parametersOf({ parameters = [] }: Operation): Schema {
  return {
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  };
}

/** The schema as alternatives of one type each, with references followed and `allOf` merged. */
function variantsOf(document: OpenApiDocument, schema: Schema): Schema[] {
  if (schema.$ref) return variantsOf(document, document.components.schemas[schema.$ref.split('/').at(-1)!]);
  const alternatives = schema.anyOf ?? schema.oneOf;
  if (alternatives) return alternatives.flatMap((option) => variantsOf(document, option));
  if (schema.allOf) {
    const merge = (variants: Schema[], part: Schema) =>
      variants.flatMap((left) =>
        variantsOf(document, part).map((right) => ({
          ...left,
          ...right,
          properties: { ...left.properties, ...right.properties },
          required: [...(left.required ?? []), ...(right.required ?? [])],
        })),
      );
    return schema.allOf
      .reduce(merge, [{}])
      .map((merged) => (merged.type === 'null' ? { type: 'null' } : merged));
  }
  const types = [schema.type, ...(schema.nullable ? ['null'] : [])].flat();
  return types.map((type) => (type === 'null' ? { type } : { ...schema, type }));
}
