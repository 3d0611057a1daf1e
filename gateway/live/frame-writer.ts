import type { Writable } from 'node:stream';
import { LIMITS } from '../limits';

const FINAL_TEXT_FRAME = 0x81;
const LONGEST_HEADER_BYTES = 10;
/** Past this, waiting for the end of the tick saves nothing more. */
const EAGER_FLUSH_BYTES = 128 * 1024;
const LONGEST_PAUSE_MS = 50;

let waiting: FrameWriter[] = [];
let pauseUntil = 0;

/**
 * After a round of writes, the next waits for as long as that one took. That does not delay a lone event. In a burst,
 * events gather into fewer writes, and writing cannot take more than half of the process's time.
 */
function scheduleFlush(): void {
  const pauseMs = pauseUntil - performance.now();
  if (pauseMs < 1) setImmediate(flushWaiting);
  else setTimeout(flushWaiting, pauseMs);
}

function flushWaiting(): void {
  const startedAt = performance.now();
  const writers = waiting;
  waiting = [];
  for (const writer of writers) writer.flush();
  const now = performance.now();
  pauseUntil = now + Math.min(now - startedAt, LONGEST_PAUSE_MS);
}

interface Owner {
  readonly open: boolean;
  fallBehind(): void;
}

/**
 * Writes the messages for one socket. A fast path: the system call is most of a delivery's cost, so this
 * builds the WebSocket frames itself and writes all those of one tick at once. That is safe beside `ws`,
 * which writes its own control frames whole, as long as compression stays off.
 */
export class FrameWriter {
  /** Each message is two entries: its own start, and an end that many sockets may share. */
  private parts: Buffer[] = [];
  private bytes = 0;

  constructor(
    private readonly socket: Writable,
    private readonly owner: Owner,
  ) {}

  send(start: Buffer, end: Buffer): void {
    if (this.bytes === 0 && waiting.push(this) === 1) scheduleFlush();
    this.parts.push(start, end);
    this.bytes += LONGEST_HEADER_BYTES + start.length + end.length;
    if (this.bytes > EAGER_FLUSH_BYTES) this.flush();
  }

  flush(): void {
    const { parts, bytes } = this;
    if (bytes === 0) return;
    this.parts = [];
    this.bytes = 0;
    if (!this.owner.open) return;
    if (this.socket.writableLength > LIMITS.backlogBytes) return this.owner.fallBehind();
    this.socket.write(frame(parts, bytes));
  }

  get full(): boolean {
    return this.owner.open && this.socket.writableNeedDrain;
  }

  /** Settles once the reader has taken what was written, or has gone. */
  drained(): Promise<unknown> {
    return new Promise((resolve) => this.socket.write('', resolve));
  }
}

function frame(parts: Buffer[], mostBytes: number): Buffer {
  const frames = Buffer.allocUnsafe(mostBytes);
  let offset = 0;
  for (let index = 0; index < parts.length; index += 2) {
    const start = parts[index] as Buffer;
    const end = parts[index + 1] as Buffer;
    offset = writeHeader(frames, offset, start.length + end.length);
    frames.set(start, offset);
    frames.set(end, offset + start.length);
    offset += start.length + end.length;
  }
  return frames.subarray(0, offset);
}

/** RFC 6455, section 5.2. Returns the offset after the header. */
function writeHeader(frames: Buffer, offset: number, length: number): number {
  frames[offset] = FINAL_TEXT_FRAME;
  if (length < 126) return frames.writeUInt8(length, offset + 1);
  if (length < 65_536) return frames.writeUInt16BE(length, frames.writeUInt8(126, offset + 1));
  return frames.writeBigUInt64BE(BigInt(length), frames.writeUInt8(127, offset + 1));
}
