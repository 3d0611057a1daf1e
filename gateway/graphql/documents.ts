import { GraphQLError, parse, type DocumentNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import { withCode } from '../errors';
import { LIMITS } from '../limits';
import { assertShapeWithinLimits, refuseOver, tooComplex } from './shape';

// A parsed document takes about a hundred times the memory of its text.
const documents = new LRUCache<string, DocumentNode>({
  max: 500,
  maxSize: 500_000,
  sizeCalculation: (_document, text) => text.length,
});

/** The one way in for a client's document, over HTTP or a socket. Equal texts share one document. */
export function parseWithinLimits(text: string): DocumentNode {
  const known = documents.get(text);
  if (known) return known;
  refuseOver(LIMITS.lines, text.split(/\r\n?|\n/, LIMITS.lines + 1).length, 'lines');
  const document = parseTokens(text);
  assertShapeWithinLimits(document);
  documents.set(text, document);
  return document;
}

function parseTokens(text: string): DocumentNode {
  try {
    return parse(text, { maxTokens: LIMITS.tokens });
  } catch (error) {
    // The parser recurses, so brackets within brackets can exhaust the stack before the tokens run out.
    if (!(error instanceof GraphQLError)) throw tooComplex('The query is nested too deeply.');
    if (!error.message.endsWith('tokens. Parsing aborted.')) throw withCode(error, 'GRAPHQL_PARSE_FAILED');
    throw tooComplex(`A query may have at most ${LIMITS.tokens.toLocaleString('en')} tokens.`);
  }
}
