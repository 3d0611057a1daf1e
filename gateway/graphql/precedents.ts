import type { IncomingMessage } from 'node:http';
import { getOperationAST, type DocumentNode, type OperationDefinitionNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { HttpContext } from '../context';
import { LIMITS } from '../limits';
import { estimate } from './cost';
import { parseWithinLimits } from './documents';
import { executeOperation } from './execute';
import type { Reporter } from './reporting';

export interface Reply {
  status: number;
  /** Names and values in turn. */
  headers: string[];
  text: string;
}

interface Precedent {
  document: DocumentNode;
  operation: OperationDefinitionNode;
  replyHeaders: string[];
}

const isObject = (value: unknown): boolean => typeof value === 'object' && !Array.isArray(value);

const usualBodyShape = z.object({
  query: z.string(),
  operationName: z.string().nullish(),
  variables: z.custom<Record<string, unknown>>(isObject).nullish(),
  extensions: z.object({ persistedQuery: z.undefined().optional() }).nullish(),
});
type UsualBody = z.infer<typeof usualBodyShape>;

/**
 * A fast path. Once Apollo Server has accepted a POST, another that differs only in its caller and variables
 * needs no new verdict on its headers or its document, and is executed straight away. No data is remembered.
 */
export class Precedents {
  private readonly known = new LRUCache<string, Precedent>({
    max: 500,
    maxSize: 500_000,
    sizeCalculation: (_precedent, key) => key.length,
  });

  constructor(private readonly reporter: Reporter) {}

  /** Learns from Apollo Server's reply. It begins with `data` only after a valid operation has run without error. */
  note(request: IncomingMessage, body: unknown, reply: Reply): void {
    const usual = usualBody(request, body);
    if (!usual || !reply.text.startsWith('{"data":')) return;
    const document = parseWithinLimits(usual.query);
    const operation = getOperationAST(document, usual.operationName);
    if (operation) {
      this.known.set(keyOf(request, usual), { document, operation, replyHeaders: reply.headers });
    }
  }

  /** Gives no reply where Apollo Server must: there is no precedent, or there is a refusal or an error to word. */
  async follow(request: IncomingMessage, body: unknown, context: HttpContext): Promise<Reply | undefined> {
    const usual = usualBody(request, body);
    const precedent = usual && this.known.get(keyOf(request, usual));
    if (!precedent) return undefined;

    const { document, operation, replyHeaders } = precedent;
    const variableValues = usual.variables ?? undefined;
    const { cost, introspects } = estimate(document, operation, variableValues);
    if (introspects || cost > LIMITS.cost) return undefined;

    const { operationName } = usual;
    const result = await executeOperation({ document, operationName, variableValues, contextValue: context });
    if (result.errors) {
      context.executed = result;
      return undefined;
    }
    this.reporter.succeeded(context, operation);
    return { status: 200, headers: replyHeaders, text: `${JSON.stringify({ data: result.data })}\n` };
  }
}

function usualBody({ method }: IncomingMessage, body: unknown): UsualBody | undefined {
  return method === 'POST' ? usualBodyShape.safeParse(body).data : undefined;
}

/** Everything that Apollo Server's verdict depends on. */
function keyOf({ headers }: IncomingMessage, { query, operationName }: UsualBody): string {
  return JSON.stringify([headers['content-type'], headers.accept, operationName]) + query;
}
