import {
  getNamedType,
  getNullableType,
  isInterfaceType,
  isListType,
  isObjectType,
  Kind,
  valueFromASTUntyped,
  type DocumentNode,
  type FieldNode,
  type GraphQLField,
  type GraphQLNamedType,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';
import { LIMITS } from '../limits';
import { schema } from '../schema';
import { fragmentsOf, isIntrospectionField, tooComplex } from './shape';

/** The api refuses a larger page, and names that limit itself. */
const LARGEST_PAGE = 200;
const ASSUMED_LIST_SIZE = 10;
const ASSUMED_LIST_SIZES: Record<string, number> = { Meeting: 100 };
const INTROSPECTION_COST = 25_000;

type Variables = Record<string, unknown>;

export interface Estimate {
  cost: number;
  introspects: boolean;
}

/** Estimates how many values a valid operation answers: each field once for each row of the lists above it. */
export function estimate(
  document: DocumentNode,
  operation: OperationDefinitionNode,
  given: Variables = {},
): Estimate {
  const fragments = fragmentsOf(document);
  const variables = { ...defaultsOf(operation), ...given };
  let introspects = false;

  /** `pageSize` is set within a connection, whose arguments size its `nodes`. */
  function costOfSet(set: SelectionSetNode, type: GraphQLNamedType | undefined, pageSize?: number): number {
    let cost = 0;
    for (const node of set.selections) {
      if (node.kind === Kind.FIELD) {
        cost += costOfField(node, type, pageSize);
        continue;
      }
      const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value);
      const condition = fragment?.typeCondition && schema.getType(fragment.typeCondition.name.value);
      if (fragment) cost += costOfSet(fragment.selectionSet, condition ?? type, pageSize);
    }
    return cost;
  }

  function costOfField(node: FieldNode, parent: GraphQLNamedType | undefined, pageSize?: number): number {
    if (isIntrospectionField(node.name.value)) {
      introspects = true;
      return INTROSPECTION_COST;
    }
    if (!node.selectionSet || !(isObjectType(parent) || isInterfaceType(parent))) return 1;
    const field = parent.getFields()[node.name.value];
    if (!field) return 1;

    const type = getNamedType(field.type);
    const asked = sizeAskedOf(field, node, variables);
    if (!isListType(getNullableType(field.type))) return 1 + costOfSet(node.selectionSet, type, asked);
    const rows = asked ?? pageSize ?? ASSUMED_LIST_SIZES[type.name] ?? ASSUMED_LIST_SIZE;
    return 1 + rows * costOfSet(node.selectionSet, type);
  }

  const cost = costOfSet(operation.selectionSet, schema.getRootType(operation.operation) ?? undefined);
  return { cost, introspects };
}

export function assertAffordable({ cost }: Estimate): void {
  if (cost <= LIMITS.cost) return;
  const [estimated, limit] = [cost, LIMITS.cost].map((figure) => figure.toLocaleString('en'));
  throw tooComplex(`The query's estimated cost is ${estimated}, and the limit is ${limit}. Ask for less.`);
}

function sizeAskedOf(
  field: GraphQLField<unknown, unknown>,
  node: FieldNode,
  variables: Variables,
): number | undefined {
  const argument = field.args.find(({ name }) => name === 'first' || name === 'last');
  if (!argument) return undefined;
  const written = node.arguments?.find(({ name }) => name.value === argument.name);
  const size = (written && valueFromASTUntyped(written.value, variables)) ?? argument.defaultValue;
  return typeof size === 'number' ? Math.min(Math.max(size, 1), LARGEST_PAGE) : LARGEST_PAGE;
}

function defaultsOf({ variableDefinitions = [] }: OperationDefinitionNode): Variables {
  return Object.fromEntries(
    variableDefinitions.map(({ variable, defaultValue }) => [
      variable.name.value,
      defaultValue && valueFromASTUntyped(defaultValue),
    ]),
  );
}
