import type { IncomingHttpHeaders } from 'node:http';
import { errors, type Dispatcher } from 'undici';

export interface Reply {
  status: number;
  retryAfter: unknown;
  text: string;
}

export interface ReadBudget {
  /** Once set, no more is read, and no further call is made. */
  readonly stopped: boolean;
  /** `personId` is whom the api took the caller for. */
  countRead(bytes: number, personId: string): void;
}

/** Gathers an answer that is wanted whole. undici's `request` would make a stream of it, at several times the cost. */
export class WholeReply implements Dispatcher.DispatchHandler {
  private status = 0;
  private headers: IncomingHttpHeaders = {};
  private readonly chunks: Buffer[] = [];

  constructor(
    private readonly resolve: (reply: Reply) => void,
    private readonly reject: (error: Error) => void,
    private readonly budget?: ReadBudget,
  ) {}

  /** undici tells its current kind of handler from the older one by this method. */
  onRequestStart(): void {}

  onResponseStart(_controller: unknown, status: number, headers: IncomingHttpHeaders): void {
    this.status = status;
    this.headers = headers;
  }

  onResponseData(controller: Dispatcher.DispatchController, chunk: Buffer): void {
    this.budget?.countRead(chunk.length, String(this.headers['x-classwire-person']));
    if (this.budget?.stopped) controller.abort(new errors.RequestAbortedError());
    else this.chunks.push(chunk);
  }

  onResponseEnd(): void {
    const { status, headers, chunks } = this;
    this.resolve({ status, retryAfter: headers['retry-after'], text: Buffer.concat(chunks).toString() });
  }

  onResponseError(_controller: unknown, error: Error): void {
    this.reject(error);
  }
}
