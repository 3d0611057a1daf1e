import type { Writable } from 'node:stream';
import { WebSocket } from 'ws';
import { LIMITS } from '../limits';
import type { SchemaAccess } from '../rest/api.generated';
import type { Caller } from '../rest/caller';
import { FrameWriter } from './frame-writer';

const NOTHING = Buffer.alloc(0);
/** The longest delay that setTimeout takes, a little under 25 days. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const CLOSE = {
  stopping: [1001, 'The server is stopping'],
  failed: [1011, 'Internal server error'],
  unavailable: [1013, 'Live updates are unavailable; try again'],
  rateLimited: [1013, 'Too many requests; try again later'],
  tooSlow: [1013, 'Too far behind; resume from your cursor'],
  refused: [4403, 'Forbidden'],
  accessEnded: [4403, 'Access ended or changed'],
  tooMany: [4429, `At most ${LIMITS.socketsPerPerson} sockets per person`],
} as const;

export type CloseReason = readonly [code: number, text: string];

/** One WebSocket, and whose it is once `access` is set. */
export class Connection {
  readonly writer: FrameWriter;
  readonly streams = new Set<{ return(): unknown }>();
  access?: SchemaAccess;
  private answeredPing = true;
  private expiry?: NodeJS.Timeout;

  constructor(
    private readonly webSocket: WebSocket,
    socket: Writable,
    public caller: Caller,
  ) {
    this.writer = new FrameWriter(socket, this);
  }

  get open(): boolean {
    return this.webSocket.readyState === WebSocket.OPEN;
  }

  send(message: string): void {
    this.writer.send(Buffer.from(message), NOTHING);
  }

  close([code, text]: CloseReason): void {
    this.writer.flush();
    this.webSocket.close(code, text);
  }

  fallBehind(): void {
    this.close(CLOSE.tooSlow);
  }

  closeAt(time: number, clock: () => Date): void {
    const remaining = time - clock().getTime();
    if (remaining <= 0) return this.close(CLOSE.accessEnded);
    this.expiry = setTimeout(() => this.closeAt(time, clock), Math.min(remaining, LONGEST_TIMER_MS));
  }

  /** Drops a peer that has not answered the last ping. */
  ping(): void {
    if (!this.answeredPing) return this.webSocket.terminate();
    this.answeredPing = false;
    this.webSocket.ping();
  }

  ponged(): void {
    this.answeredPing = true;
  }

  release(): void {
    clearTimeout(this.expiry);
    for (const stream of this.streams) stream.return();
  }
}
