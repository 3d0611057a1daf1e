import { collectFields } from '@graphql-tools/utils';
import {
  assertAbstractType,
  assertObjectType,
  getArgumentValues,
  getNamedType,
  getOperationAST,
  getVariableValues,
  GraphQLError,
  OperationTypeNode,
  typeFromAST,
  validate,
  type DocumentNode,
  type OperationDefinitionNode,
} from 'graphql';
import type { SubscribePayload } from 'graphql-ws';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { clientError, withCode } from '../errors';
import { assertAffordable, estimate } from '../graphql/cost';
import { parseWithinLimits } from '../graphql/documents';
import { fragmentsOf } from '../graphql/shape';
import { schema } from '../schema';
import { Cohort, type CohortPlan } from './cohort';
import { STREAMS, type Stream } from './events';

export interface Plan {
  cohort: Cohort;
  stream: Stream;
  after?: string;
}

const subscriptionType = assertObjectType(schema.getSubscriptionType());

/** Holds a subscription to the rules that Apollo Server applies over HTTP, and finds its cohort. */
export class Planner {
  private readonly validated = new WeakMap<DocumentNode, GraphQLError[]>();
  // An evicted cohort keeps serving its subscribers. Later ones get a new cohort.
  private readonly cohorts = new LRUCache<string, Cohort>({
    max: 500,
    maxSize: 500_000,
    sizeCalculation: (_cohort, key) => key.length,
  });

  constructor(private readonly logger: Logger) {}

  /** Throws a GraphQLError, or an AggregateError of them. */
  plan({ query, operationName, variables }: SubscribePayload): Plan {
    const document = parseWithinLimits(query);
    this.assertValid(document);
    const operation = getOperationAST(document, operationName);
    if (!operation) {
      throw withCode(new GraphQLError('Name one operation to run.'), 'OPERATION_RESOLUTION_FAILURE');
    }
    assertAffordable(estimate(document, operation, variables ?? {}));
    if (operation.operation !== OperationTypeNode.SUBSCRIPTION) {
      throw clientError(
        'BAD_USER_INPUT',
        'A socket takes only subscriptions. Send this one by POST to /graphql.',
      );
    }

    const { coerced, errors } = getVariableValues(
      schema,
      operation.variableDefinitions ?? [],
      variables ?? {},
    );
    if (errors) throw new AggregateError(errors.map((error) => withCode(error, 'BAD_USER_INPUT')));
    const fragments = Object.fromEntries(fragmentsOf(document));
    const { fields } = collectFields(
      schema,
      fragments,
      { coerced, sources: {} },
      subscriptionType,
      operation.selectionSet,
    );
    const node = [...fields.values()][0]?.[0];
    const field = node && subscriptionType.getFields()[node.name.value];
    const stream = field && STREAMS[field.name];
    if (!stream) throw clientError('BAD_USER_INPUT', 'Select one stream.');

    const { after } = getArgumentValues(field, node, coerced) as { after?: string | null };
    const members = schema.getPossibleTypes(assertAbstractType(getNamedType(field.type)));
    const shaping = variablesBesideCursors(operation).map((name) => coerced[name]);
    const cohort = this.cohortFor(JSON.stringify([query, operationName, shaping]), {
      document,
      operationName: operation.name?.value,
      variables: coerced,
      field: field.name,
      eventTypes: new Set(members.map(({ name }) => name)),
    });
    return { cohort, stream, after: after ?? undefined };
  }

  private assertValid(document: DocumentNode): void {
    const errors =
      this.validated.get(document) ??
      validate(schema, document).map((error) => withCode(error, 'GRAPHQL_VALIDATION_FAILED'));
    this.validated.set(document, errors);
    if (errors.length > 0) throw new AggregateError(errors);
  }

  private cohortFor(key: string, plan: CohortPlan): Cohort {
    const cohort = this.cohorts.get(key) ?? new Cohort(plan, this.logFault);
    this.cohorts.set(key, cohort);
    return cohort;
  }

  private readonly logFault = (error: GraphQLError): void => {
    this.logger.error({ err: error.originalError ?? error }, 'An event does not fit the schema');
  };
}

/** A cursor says where a stream starts, and cannot change what an event looks like. */
function variablesBesideCursors({ variableDefinitions = [] }: OperationDefinitionNode): string[] {
  return variableDefinitions
    .filter(({ type }) => getNamedType(typeFromAST(schema, type))?.name !== 'Cursor')
    .map(({ variable }) => variable.name.value);
}
