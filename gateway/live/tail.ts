import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { SchemaTailLine } from '../rest/api.generated';
import { parseLine } from '../rest/line-reply';
import type { Upstream } from '../rest/upstream';
import type { LogPoint } from './events';

const FIRST_RETRY_MS = 50;
const SLOWEST_RETRY_MS = 1000;

interface TailOptions {
  upstream: Upstream;
  logger: Logger;
  silenceMs: number;
  onLine: (line: SchemaTailLine) => void;
  onConnectedChange: (connected: boolean) => void;
}

/** Follows the api's event log over one connection, and resumes from its own cursor when that breaks. */
export class Tail {
  /** Everything up to here has been handed on. */
  reached?: LogPoint;
  connected = false;
  private onTried?: () => void;
  /** Settles once the first attempt has connected or failed. */
  readonly tried = new Promise<void>((resolve) => (this.onTried = resolve));
  private readonly stopping = new AbortController();
  private readonly running: Promise<void>;

  constructor(private readonly options: TailOptions) {
    this.running = this.run();
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  private async run(): Promise<void> {
    const { signal } = this.stopping;
    let retryMs = FIRST_RETRY_MS;
    while (!signal.aborted) {
      const failure = await this.read().catch((error: unknown) => error);
      if (signal.aborted) break;
      if (this.connected) retryMs = FIRST_RETRY_MS;
      if (retryMs === FIRST_RETRY_MS) {
        const reason = failure instanceof Error ? failure.message : 'The api ended it.';
        this.options.logger.warn({ reason }, 'The event stream from the api is down; trying again');
      }
      this.setConnected(false);
      await sleep(retryMs, undefined, { signal }).catch(() => undefined);
      retryMs = Math.min(retryMs * 2, SLOWEST_RETRY_MS);
    }
    this.connected = false;
  }

  private async read(): Promise<void> {
    const { upstream, silenceMs } = this.options;
    const query = this.reached ? `?after=${encodeURIComponent(this.reached.cursor)}` : '';
    const { statusCode, body } = await upstream.stream(
      `/internal/events${query}`,
      silenceMs,
      this.stopping.signal,
    );
    if (statusCode !== 200) {
      await body.dump();
      const hint = statusCode === 403 ? ' Do both have the same INTERNAL_SECRET?' : '';
      throw new Error(`The api answered ${statusCode}.${hint}`);
    }

    const decoder = new TextDecoder();
    let unfinished = '';
    for await (const chunk of body as AsyncIterable<Buffer>) {
      const lines = (unfinished + decoder.decode(chunk, { stream: true })).split('\n');
      unfinished = lines.pop() ?? '';
      for (const text of lines) this.handOn(parseLine(text) as SchemaTailLine);
    }
  }

  private handOn(line: SchemaTailLine): void {
    if ('cursor' in line) this.reached = { cursor: line.cursor, position: line.position };
    this.options.onLine(line);
    if (line.kind === 'head') this.setConnected(true);
  }

  private setConnected(connected: boolean): void {
    this.onTried?.();
    if (connected === this.connected) return;
    this.connected = connected;
    this.options.onConnectedChange(connected);
  }
}
