import type { IncomingHttpHeaders } from 'node:http';
import type { Dispatcher } from 'undici';

export interface Reply {
  status: number;
  retryAfter: unknown;
  text: string;
}

/** Gathers an answer that is wanted whole. undici's `request` would make a stream of it, at several times the cost. */
export class WholeReply implements Dispatcher.DispatchHandler {
  private status = 0;
  private retryAfter: unknown;
  private readonly chunks: Buffer[] = [];

  constructor(
    private readonly resolve: (reply: Reply) => void,
    private readonly reject: (error: Error) => void,
  ) {}

  /** undici tells its current kind of handler from the older one by this method. */
  onRequestStart(): void {}

  onResponseStart(_controller: unknown, status: number, headers: IncomingHttpHeaders): void {
    this.status = status;
    this.retryAfter = headers['retry-after'];
  }

  onResponseData(_controller: unknown, chunk: Buffer): void {
    this.chunks.push(chunk);
  }

  onResponseEnd(): void {
    const { status, retryAfter, chunks } = this;
    this.resolve({ status, retryAfter, text: Buffer.concat(chunks).toString() });
  }

  onResponseError(_controller: unknown, error: Error): void {
    this.reject(error);
  }
}
