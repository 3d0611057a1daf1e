import { errors, Pool, type Dispatcher } from 'undici';
import { upstreamUnavailable } from '../errors';
import { errorFromRest } from './errors';
import { LineReply } from './line-reply';
import { WholeReply, type ReadBudget, type Reply } from './whole-reply';

const CONNECT_TIMEOUT_MS = 3000;

export interface Call {
  method: string;
  path: string;
  headers: Record<string, string>;
  body?: unknown;
  budget?: ReadBudget;
}

export interface Transport {
  json(call: Call): Promise<unknown>;
}

/** The gateway's connections to the api. Every failure comes out as an error with a documented code. */
export class Upstream implements Transport {
  private readonly pool: Pool;

  constructor(
    url: string,
    private readonly secret: string,
    timeoutMs: number,
    /** Beyond this many at once, calls are queued. */
    connections?: number,
  ) {
    this.pool = new Pool(new URL(url).origin, {
      connections,
      connectTimeout: CONNECT_TIMEOUT_MS,
      headersTimeout: timeoutMs,
      bodyTimeout: timeoutMs,
    });
  }

  async json(call: Call): Promise<unknown> {
    const { status, retryAfter, text } = await this.sendWithRetry(call).catch((cause: unknown) => {
      throw upstreamUnavailable(cause);
    });
    if (status === 204) return undefined;
    const body = parseJson(text);
    if (status >= 300) throw errorFromRest(status, body, retryAfter);
    if (body === undefined) throw upstreamUnavailable(new Error('The api did not answer with JSON.'));
    return body;
  }

  /** A GET on the gateway's own behalf, whose answer is read as it comes. It fails after `silenceMs` without a byte. */
  stream(path: string, silenceMs: number, signal?: AbortSignal): Promise<Dispatcher.ResponseData> {
    const headers = { 'x-classwire-secret': this.secret };
    const timeouts = { headersTimeout: silenceMs, bodyTimeout: silenceMs };
    return this.pool.request({ method: 'GET', path, headers, signal, ...timeouts });
  }

  /** A POST on the gateway's own behalf, whose answer is read line by line. */
  lines(path: string, json: string, onLine: (line: string) => void): Promise<void> {
    const headers = { 'x-classwire-secret': this.secret, 'content-type': 'application/json' };
    return new Promise((resolve, reject) => {
      this.pool.dispatch(
        { method: 'POST', path, headers, body: json },
        new LineReply(onLine, resolve, reject),
      );
    });
  }

  async isReady(): Promise<boolean> {
    try {
      const { statusCode, body } = await this.stream('/internal/ready', CONNECT_TIMEOUT_MS);
      await body.dump();
      return statusCode === 200;
    } catch {
      return false;
    }
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }

  private async sendWithRetry(call: Call): Promise<Reply> {
    try {
      return await this.send(call);
    } catch (error) {
      if (!maySendAgain(call, error)) throw error;
      return this.send(call);
    }
  }

  private send({ method, path, headers, body, budget }: Call): Promise<Reply> {
    return new Promise((resolve, reject) => {
      if (budget?.stopped) return reject(new errors.RequestAbortedError());
      const options = {
        method,
        path,
        headers: {
          ...headers,
          'x-classwire-secret': this.secret,
          'content-type': body === undefined ? undefined : 'application/json',
        },
        body: JSON.stringify(body),
        // Otherwise undici itself would send a PUT or a DELETE again.
        idempotent: method === 'GET',
      };
      this.pool.dispatch(options, new WholeReply(resolve, reject, budget));
    });
  }
}

/** A write whose connection broke may have been done, so only reads are sent again. */
export function maySendAgain({ method }: Call, failure: unknown): boolean {
  return method === 'GET' && !isTimeout(failure);
}

function isTimeout(error: unknown): boolean {
  return (
    error instanceof errors.HeadersTimeoutError ||
    error instanceof errors.BodyTimeoutError ||
    error instanceof errors.ConnectTimeoutError
  );
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
