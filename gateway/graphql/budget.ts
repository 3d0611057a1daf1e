import { MapperKind, mapSchema } from '@graphql-tools/utils';
import { getVariableValues, OperationTypeNode } from 'graphql';
import type {
  DocumentNode,
  ExecutionResult,
  GraphQLError,
  GraphQLResolveInfo,
  GraphQLSchema,
  OperationDefinitionNode,
} from 'graphql';
import { clientError, hasCode } from '../errors';
import { LIMITS, MEGABYTE } from '../limits';
import type { ReadBudget } from '../rest/whole-reply';
import { addIntrospection, addResult, type AnswerSize } from './answer-size';
import type { MemoryInUse } from './memory-in-use';
import { Pacer } from './pacer';
import { fragmentsOf, tooComplex } from './shape';

/** Roughly what an answer's value takes in memory while it is built. */
const BYTES_PER_VALUE = 100;
/** Smaller operations are not counted as memory in use, so that chat and screens go on beside large ones. */
const SMALL_OPERATION_BYTES = 256 * 1024;
/** Making an error takes as long as answering about this many values. */
const VALUES_PER_ERROR = 25;
/** So does a resolver, with its promises and its load. */
const VALUES_PER_RESOLVER = 20;

/**
 * What one operation may read from the api and answer. The estimate of cost can only guess at the length of lists
 * and texts, so each resolver's result is measured before it is added to the answer. Past a limit, the operation
 * is answered with that one error, and its remaining resolvers are left pending, to be garbage collected.
 */
export class Budget implements ReadBudget {
  stopped = false;
  private answer: AnswerSize = { bytes: 0, values: 0, resolved: 0 };
  private bytesRead = 0;
  private bytesInUse = 0;
  private personId = '';
  private readonly pacer = new Pacer();
  private refuse: (error: GraphQLError) => void = (error) => {
    throw error;
  };

  constructor(private readonly memory: MemoryInUse) {}

  /** The operation's result, or the error that stopped it. */
  async run(
    operation: OperationDefinitionNode | undefined,
    execute: () => ExecutionResult | Promise<ExecutionResult>,
  ): Promise<ExecutionResult> {
    const refusal = new Promise<ExecutionResult>((resolve) => {
      this.refuse = (error) => {
        this.release();
        resolve({
          data: null,
          errors: [operation?.operation === OperationTypeNode.MUTATION ? afterWrite(error) : error],
        });
      };
    });
    try {
      return await Promise.race([refusal, execute()]);
    } finally {
      this.stopped = true;
    }
  }

  /** Counts a resolver's result, and gives what the executor is to take in its place. */
  admit(result: unknown, info: GraphQLResolveInfo): unknown {
    if (this.stopped) return never();
    if (result instanceof Promise) {
      return result.then(
        (value) => this.admit(value, info),
        (error: unknown) => this.admitError(error),
      );
    }
    const workBefore = workFor(this.answer);
    addResult(this.answer, result, info);
    this.check();
    return this.stopped ? never() : this.pacer.pace(result, workFor(this.answer) - workBefore);
  }

  /** Runs before the operation, and throws where that would answer too much. */
  admitIntrospection(
    schema: GraphQLSchema,
    document: DocumentNode,
    operation: OperationDefinitionNode,
    variables: Record<string, unknown> = {},
  ): void {
    const { coerced } = getVariableValues(schema, operation.variableDefinitions ?? [], variables);
    if (!coerced) return;
    const fragments = Object.fromEntries(fragmentsOf(document));
    addIntrospection(this.answer, operation.selectionSet.selections, {
      schema,
      fragments,
      variableValues: coerced,
    });
    this.check();
  }

  countRead(bytes: number, personId: string): void {
    if (this.stopped) return;
    this.personId ||= personId;
    this.bytesRead += bytes;
    this.check();
  }

  /** For an operation that is executed again from the same reads. */
  discardAnswer(): void {
    this.answer = { bytes: 0, values: 0, resolved: 0 };
  }

  /** Call it once the answer has been sent, or its client has gone. */
  release(): void {
    this.stopped = true;
    this.setBytesInUse(0);
  }

  private admitError(error: unknown): Promise<never> {
    if (this.stopped) return never();
    if (hasCode(error, 'QUERY_TOO_COMPLEX')) this.refuse(error);
    else {
      this.answer.values += VALUES_PER_ERROR;
      this.check();
    }
    if (this.stopped) return never();
    throw error;
  }

  private check(): void {
    const { bytes, values } = this.answer;
    if (values > LIMITS.answerValues) {
      return this.refuse(
        overLimit(`An answer may hold at most ${LIMITS.answerValues.toLocaleString('en')} values.`),
      );
    }
    if (bytes > LIMITS.answerBytes) {
      return this.refuse(overLimit(`An answer may be at most ${LIMITS.answerBytes / MEGABYTE} MB.`));
    }
    if (this.bytesRead > LIMITS.readBytes) {
      return this.refuse(
        overLimit(`An operation may read at most ${LIMITS.readBytes / MEGABYTE} MB of data.`),
      );
    }

    const inUse = this.bytesRead + bytes + values * BYTES_PER_VALUE;
    if (inUse <= SMALL_OPERATION_BYTES) return;
    this.setBytesInUse(inUse);
    if (this.memory.isExceeded(this.personId)) {
      const message = 'Too many large answers are under way. Try again when they have finished.';
      this.refuse(clientError('RATE_LIMITED', message, { retryAfter: 1 }));
    }
  }

  private setBytesInUse(bytes: number): void {
    if (bytes !== this.bytesInUse) this.memory.add(this.personId, bytes - this.bytesInUse);
    this.bytesInUse = bytes;
  }
}

/** The time that it takes to build, in plain values. */
function workFor({ values, resolved }: AnswerSize): number {
  return values + resolved * VALUES_PER_RESOLVER;
}

function overLimit(rule: string): GraphQLError {
  return tooComplex(`${rule} Ask for less.`);
}

/** Never RATE_LIMITED, which would invite the client to make the same change again. */
function afterWrite({ message }: GraphQLError): GraphQLError {
  return tooComplex(`The change was made, but its answer was not sent. ${message}`);
}

function never(): Promise<never> {
  return new Promise(() => undefined);
}

/** Passes each resolver's result through its operation's budget. A subscription has no context, and so no budget. */
export function withBudgets(schema: GraphQLSchema): GraphQLSchema {
  return mapSchema(schema, {
    [MapperKind.OBJECT_FIELD]: ({ resolve, ...field }) => ({
      ...field,
      resolve:
        resolve &&
        ((parent, args, context: { budget?: Budget } | undefined, info) => {
          if (context?.budget?.stopped) return never();
          const result = resolve(parent, args, context, info);
          return context?.budget ? context.budget.admit(result, info) : result;
        }),
    }),
  });
}
