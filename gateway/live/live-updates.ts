import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Logger } from 'pino';
import type { Metrics } from '../metrics';
import type { SchemaTailLine } from '../rest/api.generated';
import { callerOf } from '../rest/caller';
import type { Transport, Upstream } from '../rest/upstream';
import type { Timings } from '../settings';
import { Admission } from './admission';
import { CLOSE } from './connection';
import { FanOut } from './fan-out';
import { Sockets } from './sockets';
import { Subscriptions } from './subscriptions';
import { Tail } from './tail';

interface Parts {
  upstream: Upstream;
  /** For the calls that sockets cause. */
  queue: Transport;
  logger: Logger;
  metrics: Metrics;
  timings: Timings;
  clock: () => Date;
}

/** Joins the api's event log to this gateway's sockets. */
export class LiveUpdates {
  /** Settles once the tail has connected or failed for the first time. */
  readonly started: Promise<void>;
  private readonly fanOut = new FanOut();
  private readonly admission: Admission;
  private readonly sockets: Sockets;
  private readonly tail: Tail;
  private readonly intervals: NodeJS.Timeout[];
  private grace?: NodeJS.Timeout;
  /** False before the tail has first connected, and while it is down for longer than the grace. */
  private live = false;

  constructor(private readonly parts: Parts) {
    const { upstream, queue, logger, metrics, timings, clock } = parts;
    const subscriptions = new Subscriptions(this.fanOut, queue, logger, metrics);
    this.admission = new Admission(queue, logger, clock);
    this.sockets = new Sockets({ admission: this.admission, subscriptions, logger, metrics });
    this.tail = new Tail({
      upstream,
      logger,
      silenceMs: timings.tailSilenceMs,
      onLine: (line) => this.dispatch(line),
      onConnectedChange: (connected) => this.tailChanged(connected),
    });
    this.started = this.tail.tried;
    this.intervals = [
      setInterval(() => this.sockets.pingAll(), timings.pingEveryMs),
      setInterval(() => this.resync(), timings.syncedEveryMs),
    ];
  }

  get connected(): boolean {
    return this.tail.connected;
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer, address: string | undefined): void {
    if (request.url?.split('?')[0] !== '/graphql') {
      socket.on('error', () => socket.destroy());
      socket.end('HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n', () => socket.destroy());
      return;
    }
    const refusal = this.live ? undefined : CLOSE.unavailable;
    this.sockets.accept(request, socket, head, callerOf(request.headers, address), refusal);
  }

  async close(): Promise<void> {
    await this.tail.stop();
    this.live = false;
    for (const timer of [...this.intervals, this.grace]) clearTimeout(timer);
    await this.sockets.stop();
  }

  private dispatch(line: SchemaTailLine): void {
    switch (line.kind) {
      case 'event':
        this.fanOut.publish(line.stream, line.audience, line);
        return this.parts.metrics.eventLagSeconds.observe(secondsSince(line.createdAt));
      case 'signal':
        return this.fanOut.publish('signals', line.audience, line);
      case 'audience':
        return this.fanOut.defineAudience(line.id, line.userIds);
      case 'forgetAudiences':
        return this.fanOut.forgetAudiences();
      case 'revocation':
        return this.admission.revoke(line);
      case 'gap':
        // Events and revocations may be missing. Each client signs in again and catches up by its own cursor.
        return this.sockets.closeAll(CLOSE.unavailable);
    }
  }

  private tailChanged(connected: boolean): void {
    const { logger, metrics, timings } = this.parts;
    metrics.tailConnected.set(connected ? 1 : 0);
    clearTimeout(this.grace);
    if (connected) {
      if (this.grace) logger.info('The event stream from the api is back');
      this.live = true;
      return;
    }
    // The api defines its audiences anew on each connection.
    this.fanOut.forgetAudiences();
    this.grace = setTimeout(() => {
      this.live = false;
      this.sockets.closeAll(CLOSE.unavailable);
    }, timings.tailGraceMs);
  }

  private resync(): void {
    if (this.tail.connected && this.tail.reached) this.fanOut.resync(this.tail.reached);
  }
}

function secondsSince(instant: string): number {
  return Math.max(0, Date.now() - Date.parse(instant)) / 1000;
}
