// A gateway sends the small calls that wait together in one request. Each then takes the way of any other request,
// and is answered by a line of JSON as soon as it is done, so that a slow one holds up no other.

import { IncomingMessage, ServerResponse } from 'node:http';
import { parse as parseQuery, type ParsedUrlQuery } from 'node:querystring';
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

/** As much of Express's request as a route with a JSON body or none uses. */
class BundledRequest extends IncomingMessage {
  readonly body: unknown;
  readonly query: ParsedUrlQuery;

  constructor(bundle: Request, { method, path, headers, body }: z.infer<typeof bundledCallShape>) {
    super(bundle.socket);
    this.method = method;
    this.url = path;
    this.headers = { ...headers, 'x-classwire-secret': bundle.get('x-classwire-secret') };
    this.body = body;
    this.query = parseQuery(path.split('?')[1] ?? '');
  }

  get(name: string): unknown {
    return this.headers[name.toLowerCase()];
  }
}

/** As much of Express's response as a route that answers JSON uses. */
class BundledResponse extends ServerResponse {
  readonly locals = {};

  constructor(
    request: BundledRequest,
    readonly json: (body: unknown) => void,
  ) {
    super(request);
  }

  status(code: number): this {
    this.statusCode = code;
    return this;
  }

  set(name: string, value: string): this {
    return this.setHeader(name, value);
  }

  type(): this {
    return this;
  }
}

/** `serve` is the api's own chain of middleware and routes. */
export function answerBundles(serve: RequestHandler): RequestHandler[] {
  const answerBundle: RequestHandler = (bundle, response) => {
    const calls = bundleShape.parse(bundle.body);
    // An answer is turned into text only once there is room to send it: until then, catch-ups share their events.
    const answers = new Transform({
      writableObjectMode: true,
      transform: (answer, _encoding, done) => done(null, `${JSON.stringify(answer)}\n`),
    });
    const unanswered = new Set<BundledResponse>();
    response.once('close', () => unanswered.forEach(close));

    function close(reply: BundledResponse): void {
      reply.destroyed = true;
      reply.emit('close');
      if (unanswered.delete(reply) && unanswered.size === 0) answers.end();
    }

    for (const [index, call] of calls.entries()) {
      const request = new BundledRequest(bundle, call);
      const reply = new BundledResponse(request, (body) => {
        if (reply.destroyed) return;
        const retryAfter = reply.getHeader('retry-after');
        answers.write({
          index,
          status: reply.statusCode,
          retryAfter,
          personId: reply.getHeader('x-classwire-person'),
          body,
        });
        reply.emit('finish');
        close(reply);
      });
      unanswered.add(reply);
      void serve(request as Request, reply as unknown as Response, () => response.destroy());
    }

    response.type('application/x-ndjson');
    answers.pipe(response);
  };
  return [express.json({ limit: MAX_BUNDLE_SIZE }), answerBundle];
}
