import type { DocumentNode, ExecutionResult, GraphQLError } from 'graphql';
import { maskError } from '../errors';
import { executeOperation } from '../graphql/execute';
import type { LiveEvent } from './events';

export interface CohortPlan {
  document: DocumentNode;
  operationName?: string;
  variables: Record<string, unknown>;
  /** The field of Subscription, and the types in its union. */
  field: string;
  eventTypes: ReadonlySet<string>;
}

/**
 * The subscribers who sent the same operation. A fast path: nothing that a subscription can select depends
 * on the viewer, so an event is executed and serialised once for them all.
 */
export class Cohort {
  private lastEvent?: LiveEvent;
  private lastEnd?: Buffer;

  constructor(
    readonly plan: CohortPlan,
    private readonly onFault: (error: GraphQLError) => void,
  ) {}

  /** The start of each `next` message for one subscription. */
  static messageStart(id: string): Buffer {
    return Buffer.from(`{"id":${JSON.stringify(id)},"type":"next","payload":`);
  }

  /** The rest of the message. There is none for a type of event that only a newer api knows. */
  messageEnd(event: LiveEvent): Buffer | undefined {
    if (event !== this.lastEvent) {
      this.lastEvent = event;
      this.lastEnd = this.plan.eventTypes.has(event.type)
        ? Buffer.from(`${this.execute(event)}}`)
        : undefined;
    }
    return this.lastEnd;
  }

  private execute({ type, payload, cursor }: LiveEvent): string {
    const { document, operationName, variables, field } = this.plan;
    const rootValue = { [field]: { ...payload, cursor, __typename: type } };
    const execution = { document, operationName, variableValues: variables, rootValue };
    // Order depends on this being synchronous. A test keeps promises out of the resolvers of events.
    const { data, errors } = executeOperation(execution) as ExecutionResult;
    errors?.forEach(this.onFault);
    return JSON.stringify({ data, errors: errors?.map((error) => maskError(error.toJSON())) });
  }
}
