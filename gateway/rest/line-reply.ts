import { StringDecoder } from 'node:string_decoder';
import type { Dispatcher } from 'undici';

/** Hands on each line of an answer as it arrives. Like `WholeReply`, it spares undici the making of a stream. */
export class LineReply implements Dispatcher.DispatchHandler {
  private readonly decoder = new StringDecoder();
  private unfinished = '';

  constructor(
    private readonly onLine: (line: string) => void,
    private readonly resolve: () => void,
    private readonly reject: (error: Error) => void,
  ) {}

  /** undici tells its current kind of handler from the older one by this method. */
  onRequestStart(): void {}

  onResponseStart(controller: Dispatcher.DispatchController, status: number): void {
    if (status !== 200) controller.abort(new Error(`The api answered ${status}.`));
  }

  onResponseData(_controller: unknown, chunk: Buffer): void {
    const lines = this.decoder.write(chunk).split('\n');
    lines[0] = this.unfinished + lines[0];
    this.unfinished = lines.pop() ?? '';
    for (const line of lines) this.onLine(line);
  }

  onResponseEnd(): void {
    this.resolve();
  }

  onResponseError(_controller: unknown, error: Error): void {
    this.reject(error);
  }
}

export function parseLine(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message would quote the line, and so someone's words, into the log.
    throw new Error('The api sent a line that is not JSON.');
  }
}
