import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { json } from 'express';
import { LIMITS } from '../limits';

const parseAnyBody = promisify(json({ limit: LIMITS.bodyBytes }));
const utf8 = new TextDecoder();

/**
 * A request's JSON, or an empty object where it has none. A fast path: nearly every body is plain and of a known
 * length. Express's parser takes the others, with their charsets, compression and limit.
 */
export async function readJsonBody(
  request: IncomingMessage & { body?: unknown },
  response: ServerResponse,
): Promise<unknown> {
  if (isPlain(request)) return parseStrictly(await readBytes(request));
  await parseAnyBody(request, response);
  return request.body ?? {};
}

function isPlain({ headers }: IncomingMessage): boolean {
  const length = Number(headers['content-length']);
  const fits = length > 0 && length <= LIMITS.bodyBytes;
  return fits && headers['content-type'] === 'application/json' && !headers['content-encoding'];
}

function readBytes(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    request.on('data', (chunk: Buffer) => chunks.push(chunk));
    request.on('end', () => resolve(Buffer.concat(chunks)));
    request.on('error', () => reject(malformed()));
  });
}

function parseStrictly(bytes: Buffer): object {
  let body: unknown;
  try {
    body = JSON.parse(utf8.decode(bytes));
  } catch {
    throw malformed();
  }
  if (typeof body !== 'object' || body === null) throw malformed();
  return body;
}

function malformed(): Error {
  return Object.assign(new Error('The body is not a JSON object or array.'), { status: 400 });
}
