import { setImmediate as nextTurn } from 'node:timers/promises';
import { upstreamUnavailable } from '../errors';
import type { SchemaBundledAnswer } from './api.generated';
import { errorFromRest } from './errors';
import { parseLine } from './line-reply';
import type { PathFor } from './types';
import { maySendAgain, type Call, type Transport, type Upstream } from './upstream';

/** Together these stay within the size of bundle that the api takes. A longer call goes by itself. */
const MAX_CALLS = 100;
const MAX_CALL_LENGTH = 16_000;

const SEND_PATH: PathFor<'post'> = '/api/services/chat/message';
const SEND_PATIENCE_MS = 50;

interface Waiting {
  call: Call;
  json: string;
  resolve(body: unknown): void;
  reject(error: unknown): void;
}

/**
 * Sends the calls that wait together in one request, which costs both sides far less than a request for each.
 * A bundle leaves once the last one is answered, so a lone call waits for nobody.
 */
export class Bundler implements Transport {
  private readonly waiting: Waiting[] = [];
  private isSending = false;

  constructor(
    private readonly upstream: Upstream,
    /** After this long, the next bundle no longer waits for the last. */
    private readonly patienceMs: number,
  ) {}

  json(call: Call): Promise<unknown> {
    const { method, path, headers, body } = call;
    const json = JSON.stringify({ method, path, headers, body });
    if (json.length > MAX_CALL_LENGTH) return this.upstream.json(call);
    return new Promise((resolve, reject) => {
      this.waiting.push({ call, json, resolve, reject });
      if (!this.isSending) void this.sendAll();
    });
  }

  private async sendAll(): Promise<void> {
    this.isSending = true;
    while (this.waiting.length > 0) {
      await nextTurn();
      await new Promise<void>((goOn) => {
        const timer = setTimeout(goOn, this.patienceMs);
        void this.send(this.waiting.splice(0, MAX_CALLS)).then(() => goOn(clearTimeout(timer)));
      });
    }
    this.isSending = false;
  }

  private async send(bundle: Waiting[]): Promise<void> {
    const unanswered = new Map(bundle.entries());
    const failure = await this.upstream
      .lines('/internal/bundle', `[${bundle.map(({ json }) => json).join()}]`, (line) => {
        const answer = parseLine(line) as SchemaBundledAnswer;
        const waiting = unanswered.get(answer.index);
        unanswered.delete(answer.index);
        waiting?.call.budget?.countRead(line.length, String(answer.personId));
        if (answer.status < 300) waiting?.resolve(answer.body);
        else waiting?.reject(errorFromRest(answer.status, answer.body, answer.retryAfter));
      })
      .catch((error: unknown) => error);

    for (const waiting of unanswered.values()) {
      if (maySendAgain(waiting.call, failure)) waiting.resolve(this.upstream.json(waiting.call));
      else waiting.reject(upstreamUnavailable(failure ?? new Error('The api left a call unanswered.')));
    }
  }
}

/** Sends are the one kind of request that a whole school makes at the same moment. */
export function withSendsBundled(upstream: Upstream): Transport {
  const sends = new Bundler(upstream, SEND_PATIENCE_MS);
  return {
    json: (call) => (call.method === 'POST' && call.path === SEND_PATH ? sends : upstream).json(call),
  };
}
