import { collectFields } from '@graphql-tools/utils';
import {
  assertAbstractType,
  getArgumentValues,
  getNamedType,
  isIntrospectionType,
  isObjectType,
  Kind,
  SchemaMetaFieldDef,
  TypeMetaFieldDef,
  type FieldNode,
  type GraphQLField,
  type GraphQLObjectType,
  type GraphQLOutputType,
  type GraphQLResolveInfo,
  type SelectionNode,
} from 'graphql';
import { LIMITS } from '../limits';

/** Two quotes, a colon and a comma. */
const PUNCTUATION_BYTES = 4;
/** Shorter texts are counted by their length, which is quicker. The limit on values bounds the error. */
const LONG_TEXT = 64;
const SHORT_VALUE_BYTES = 5;

const META_FIELDS: Record<string, GraphQLField<unknown, unknown>> = {
  __schema: SchemaMetaFieldDef,
  __type: TypeMetaFieldDef,
};

export interface AnswerSize {
  /** As JSON, roughly. */
  bytes: number;
  /** Each field once for each object that it is answered for. */
  values: number;
  /** Those of the values that have a resolver of their own. */
  resolved: number;
}

/** One key of an answered object. Each alias is a key of its own. */
interface SelectedField {
  keyBytes: number;
  /** Missing where the field has a resolver, whose result is measured when it arrives. */
  read?: (parent: Record<string, unknown>) => unknown;
  /** Missing for a scalar. */
  subfields?: SelectedField[];
}

type Operation = Pick<GraphQLResolveInfo, 'schema' | 'fragments' | 'variableValues'>;

// graphql-js shares these arrays within one execution, and graphql-jit between all executions of a query.
const subfieldsByNodes = new WeakMap<readonly FieldNode[], SelectedField[] | undefined>();

/** Adds what a resolver's result will take in the answer, before it is built. Counting stops past a limit. */
export function addResult(size: AnswerSize, result: unknown, info: GraphQLResolveInfo): void {
  const { fieldNodes, returnType } = info;
  if (!subfieldsByNodes.has(fieldNodes)) {
    subfieldsByNodes.set(fieldNodes, subfieldsOf(returnType, fieldNodes, info));
  }
  addValue(size, result, subfieldsByNodes.get(fieldNodes));
}

/** Adds what a query's `__schema` and `__type` fields will take, whose resolvers belong to graphql-js. */
export function addIntrospection(
  size: AnswerSize,
  selections: readonly SelectionNode[],
  operation: Operation,
): void {
  const queryType = operation.schema.getQueryType();
  if (queryType) addValue(size, {}, selectedFields(queryType, selections, operation));
}

function addValue(size: AnswerSize, value: unknown, subfields: SelectedField[] | undefined): void {
  if (size.bytes > LIMITS.answerBytes || size.values > LIMITS.answerValues) return;
  if (Array.isArray(value)) {
    for (const item of value) addValue(size, item, subfields);
  } else if (subfields && value != null) {
    size.values += subfields.length;
    for (const field of subfields) {
      size.bytes += field.keyBytes;
      if (field.read) addValue(size, field.read(value as Record<string, unknown>), field.subfields);
      else size.resolved += 1;
    }
  } else {
    size.bytes += bytesOf(value);
  }
}

function bytesOf(scalar: unknown): number {
  if (typeof scalar !== 'string') return SHORT_VALUE_BYTES;
  return scalar.length < LONG_TEXT ? scalar.length + 2 : Buffer.byteLength(JSON.stringify(scalar));
}

function subfieldsOf(
  output: GraphQLOutputType,
  nodes: readonly FieldNode[],
  operation: Operation,
): SelectedField[] | undefined {
  const selections = nodes.flatMap((node) => node.selectionSet?.selections ?? []);
  if (selections.length === 0) return undefined;
  const type = getNamedType(output);
  // Which member of a union a value belongs to is not known yet, so the fields of all are counted.
  const members = isObjectType(type) ? [type] : operation.schema.getPossibleTypes(assertAbstractType(type));
  return members.flatMap((member) => selectedFields(member, selections, operation));
}

function selectedFields(
  type: GraphQLObjectType,
  selections: readonly SelectionNode[],
  operation: Operation,
): SelectedField[] {
  const { schema, fragments, variableValues } = operation;
  const variables = { coerced: variableValues, sources: {} };
  const { fields } = collectFields(schema, fragments, variables, type, {
    kind: Kind.SELECTION_SET,
    selections,
  });

  return [...fields].map(([key, nodes]): SelectedField => {
    const keyBytes = key.length + PUNCTUATION_BYTES;
    const [node] = nodes as [FieldNode];
    const name = node.name.value;
    const field = type.getFields()[name] ?? META_FIELDS[name];
    if (!field) return { keyBytes, read: () => type.name };

    const { resolve } = field;
    const introspects = isIntrospectionType(type) || name.startsWith('__');
    if (resolve && !introspects) return { keyBytes };
    const subfields = subfieldsOf(field.type, nodes, operation);
    if (!resolve) return { keyBytes, subfields, read: (parent) => parent[name] };

    const args = getArgumentValues(field, node, variableValues);
    const info = operation as GraphQLResolveInfo;
    return { keyBytes, subfields, read: (parent) => resolve(parent, args, undefined, info) };
  });
}
