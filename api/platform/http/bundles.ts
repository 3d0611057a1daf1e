// A gateway sends the small calls that wait together in one request. Each then takes the way of any other request,
// and is answered by a line of JSON as soon as it is done, so that a slow one holds up no other.

import type { IncomingMessage, ServerResponse } from 'node:http';
import { Transform } from 'node:stream';
import express, { type Request, type RequestHandler, type Response } from 'express';
import { z } from 'zod';

const MAX_BUNDLE_SIZE = '5mb';

const bundledCallShape = z.object({
  method: z.string(),
  path: z.string(),
  headers: z.record(z.string(), z.string()),
  body: z.unknown().optional(),
});
type BundledCall = z.infer<typeof bundledCallShape>;

export const bundledAnswerShape = z
  .object({
    /** The call's place in the bundle. */
    index: z.int(),
    status: z.int(),
    retryAfter: z.unknown().optional(),
    personId: z.unknown().optional(),
    body: z.unknown(),
  })
  .meta({ id: 'BundledAnswer' });

const bundleShape = z.array(bundledCallShape).min(1);

/** Serves only routes that answer by `response.json`. */
const answerBundle: RequestHandler = (bundle, response) => {
  const calls = bundleShape.parse(bundle.body);
  // An answer is turned into text only once there is room to send it: until then, catch-ups share their events.
  const answers = new Transform({
    writableObjectMode: true,
    transform: (answer, _encoding, done) => done(null, `${JSON.stringify(answer)}\n`),
  });
  const unanswered = new Set<Response>();

  function close(reply: Response): void {
    reply.destroyed = true;
    reply.emit('close');
    if (unanswered.delete(reply) && unanswered.size === 0) answers.end();
  }

  const replies = calls.map((call, index) => {
    const reply = unpack(call, bundle, response);
    reply.json = (body: unknown) => {
      if (reply.destroyed) return reply;
      const [retryAfter, personId] = [reply.get('retry-after'), reply.get('x-classwire-person')];
      answers.write({ index, status: reply.statusCode, retryAfter, personId, body });
      reply.emit('finish');
      close(reply);
      return reply;
    };
    unanswered.add(reply);
    return reply;
  });

  response.once('close', () => unanswered.forEach(close));
  answers.pipe(response.type('application/x-ndjson'));
  for (const reply of replies) bundle.app(reply.req, reply, () => response.destroy());
};

/** A request and a response of the server's own classes, which no socket reads or writes. */
function unpack({ method, path, headers, body }: BundledCall, bundle: Request, response: Response): Response {
  const request = new (bundle.constructor as typeof IncomingMessage)(bundle.socket) as Request;
  request.method = method;
  request.url = path;
  request.headers = { ...headers, 'x-classwire-secret': bundle.get('x-classwire-secret') };
  request.body = body;
  return new (response.constructor as typeof ServerResponse)(request) as Response;
}

export const bundleHandlers = [express.json({ limit: MAX_BUNDLE_SIZE }), answerBundle];
