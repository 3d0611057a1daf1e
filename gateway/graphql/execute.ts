import {
  execute,
  getOperationAST,
  getVariableValues,
  Kind,
  OperationTypeNode,
  visit,
  type DocumentNode,
  type ExecutionResult,
  type OperationDefinitionNode,
} from 'graphql';
import { compileQuery, isCompiledQuery, type CompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import { schema } from '../schema';
import { assertShapeWithinLimits } from './shape';

const PLAIN_RUNS_BEFORE_COMPILING = 3;
const MOST_COMPILED_SELECTIONS = 1000;

export interface Execution {
  document: DocumentNode;
  operationName?: string | null;
  variableValues?: Record<string, unknown>;
  rootValue?: unknown;
  contextValue?: unknown;
  /** Called where a result is thrown away, and the operation is executed again. */
  onRerun?: () => void;
}

type Outcome = ExecutionResult | Promise<ExecutionResult>;

interface History {
  successes: number;
  compiled?: CompiledQuery;
}

const histories = new LRUCache<OperationDefinitionNode, History>({ max: 200 });

/**
 * graphql-js's `execute`, with a fast path: an operation that keeps succeeding is compiled by graphql-jit,
 * which is several times faster on long lists. The result is a promise only if a resolver returns one.
 */
export function executeOperation(execution: Execution): Outcome {
  const { document, operationName, variableValues = {}, rootValue, contextValue } = execution;
  const operation = getOperationAST(document, operationName);
  if (!operation) return execute({ schema, ...execution });

  const history = histories.get(operation) ?? { successes: 0 };
  if (
    history.compiled &&
    !getVariableValues(schema, operation.variableDefinitions ?? [], variableValues).errors
  ) {
    // graphql-jit phrases and orders errors differently, so graphql-js runs a failure again. That costs no REST
    // call, since a request remembers its reads.
    const outcome = history.compiled.query(rootValue, contextValue, variableValues);
    return whenDone(outcome, (result) => {
      if (!result.errors) return result;
      execution.onRerun?.();
      return execute({ schema, ...execution });
    });
  }

  return whenDone(execute({ schema, ...execution }), (result) => {
    if (result.errors) return result;
    const known = histories.get(operation) ?? history;
    known.successes += 1;
    if (known.successes === PLAIN_RUNS_BEFORE_COMPILING) known.compiled = compile(document, operation);
    histories.set(operation, known);
    return result;
  });
}

function whenDone(outcome: Outcome, finish: (result: ExecutionResult) => Outcome): Outcome {
  return 'then' in outcome ? outcome.then(finish) : finish(outcome);
}

function compile(document: DocumentNode, operation: OperationDefinitionNode): CompiledQuery | undefined {
  if (operation.operation === OperationTypeNode.MUTATION || !isSafeToCompile(document)) return undefined;
  // graphql-jit notes things on the nodes that it compiles, so it gets a copy.
  const copy = visit(document, { leave: (node) => ({ ...node }) });
  const compiled = compileQuery(schema, copy, operation.name?.value);
  return isCompiledQuery(compiled) ? compiled : undefined;
}

/** Compiling writes the document into JavaScript. None of a client's free text may go there: only plain names. */
function isSafeToCompile(document: DocumentNode): boolean {
  let safe = assertShapeWithinLimits(document) <= MOST_COMPILED_SELECTIONS;
  visit(document, {
    enter(node) {
      if (node.kind === Kind.STRING || node.kind === Kind.DIRECTIVE) safe = false;
      if (node.kind === Kind.FIELD && node.alias?.value === '__typename') safe = false;
      if (node.kind !== Kind.NAME || node.value === '__typename') return;
      if (node.value.startsWith('__') || node.value in Object.prototype) safe = false;
    },
  });
  return safe;
}
