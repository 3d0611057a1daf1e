import express, { type Request, type RequestHandler, type Response } from 'express';
import type { z } from 'zod';
import { msg } from '../../../languages/server';
import { badField, badInput, notFound, tooLarge } from '../refusals';
import { defaultMessage, refusalOf } from './input-messages';
import type { Route } from './route';
import { spool, type SpooledBody } from './spool';

const MEGABYTE = 1024 * 1024;
const MAX_JSON_MEGABYTES = 1;

const readJson = express.json({ limit: MAX_JSON_MEGABYTES * MEGABYTE });

/** PostgreSQL cannot store a NUL, and half of a surrogate pair would come back as another character. */
const UNSTORABLE = /\0|\p{Surrogate}/u;

export interface Input {
  params: unknown;
  query: unknown;
  body: unknown;
  bytes: Buffer;
  /** Whoever reads the input discards this. */
  spooled: SpooledBody | undefined;
}

export async function readInput(route: Route, request: Request, response: Response): Promise<Input> {
  const params = route.params && parseParams(route.params, request.params);
  const query = route.query && parseInput(route.query, request.query);
  const input: Input = { params, query, body: undefined, bytes: Buffer.alloc(0), spooled: undefined };

  if (route.upload?.spooled) {
    input.spooled = await spoolBody(route.upload.maxMegabytes, request, response);
  } else if (route.upload) {
    input.bytes = await readBytes(route.upload.maxMegabytes, request, response);
  } else if (route.body) {
    const json = await readBody(readJson, MAX_JSON_MEGABYTES, request, response);
    if (json === undefined) throw badInput(msg('Send a JSON body, with Content-Type: application/json.'));
    input.body = parseInput(route.body, json);
  }
  return input;
}

async function readBytes(maxMegabytes: number, request: Request, response: Response): Promise<Buffer> {
  const parser = express.raw({ type: () => true, limit: maxMegabytes * MEGABYTE });
  const bytes = await readBody(parser, maxMegabytes, request, response);
  return Buffer.isBuffer(bytes) ? bytes : Buffer.alloc(0);
}

async function spoolBody(maxMegabytes: number, request: Request, response: Response): Promise<SpooledBody> {
  // No browser compresses an upload. Where a program does, Express unpacks it within the limit.
  const chunks = request.get('content-encoding')
    ? [await readBytes(maxMegabytes, request, response)]
    : request.iterator({ destroyOnReturn: false });
  const body = await spool(chunks, maxMegabytes * MEGABYTE).catch((error: unknown) => {
    throw request.readableAborted ? unreadable() : error;
  });
  if (body.size > maxMegabytes * MEGABYTE) {
    await body.discard();
    throw overLimit(maxMegabytes);
  }
  // What an Idempotency-Key is checked against.
  request.body = body.digest;
  return body;
}

function overLimit(maxMegabytes: number): Error {
  return tooLarge(msg('Send at most {maxMegabytes} MB.', { maxMegabytes }));
}

function unreadable(): Error {
  return badInput(msg('The body of the request could not be read. Is it well-formed?'));
}

export function parseInput<Value>(shape: z.ZodType<Value>, given: unknown): Value {
  const result = shape.safeParse(given, { error: defaultMessage });
  if (!result.success) throw refusalOf(result.error);
  assertStorable(result.data, []);
  return result.data;
}

function parseParams(shape: z.ZodType, given: unknown): unknown {
  if (!shape.safeParse(given).success) throw notFound(msg('record'));
  return parseInput(shape, given);
}

function assertStorable(value: unknown, path: string[]): void {
  if (typeof value === 'string' && UNSTORABLE.test(value)) {
    throw badField(path.join('.'), msg('The text holds a character that cannot be stored.'));
  }
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value)) assertStorable(inner, [...path, key]);
}

function readBody(
  parser: RequestHandler,
  maxMegabytes: number,
  request: Request,
  response: Response,
): Promise<unknown> {
  return new Promise((resolve, reject) => {
    void parser(request, response, (error?: unknown) => {
      if (!error) resolve(request.body);
      else reject((error as { status?: number }).status === 413 ? overLimit(maxMegabytes) : unreadable());
    });
  });
}
