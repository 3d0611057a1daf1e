import type { Duplex } from 'node:stream';
import { Worker } from 'node:worker_threads';
import { EngineStoppedError } from '../errors';

export type WorkerMessage =
  { kind: 'ready' } | { kind: 'answer'; chunks: Uint8Array[] } | { kind: 'failed'; reason: string };

/** One run of the embedded engine in its own thread. It serves one connection, and they end together. */
export class Engine {
  /** Resolves with the reason once the thread has gone and its files are closed. */
  readonly stopped: Promise<string>;
  /** While false, a statement may take any time. */
  hasTimeLimit = true;
  readonly #ready: Promise<void>;
  readonly #worker: Worker;
  readonly #timeoutMs: number;
  #socket?: Duplex;
  #watchdog?: NodeJS.Timeout;
  #stopReason?: string;

  /** A statement that outlasts `timeoutMs` ends the engine. */
  static async start(folder: string, timeoutMs: number): Promise<Engine> {
    const engine = new Engine(folder, timeoutMs);
    await engine.#ready;
    return engine;
  }

  private constructor(folder: string, timeoutMs: number) {
    this.#timeoutMs = timeoutMs;
    this.#worker = new Worker(new URL('./engine-worker.js', import.meta.url), {
      workerData: folder,
      execArgv: [],
      // Its JavaScript only passes bytes along, and would otherwise grow a nursery of 48 MB.
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    });
    this.#worker.on('error', (error: Error) => (this.#stopReason ??= error.message));
    this.stopped = new Promise((resolve) => {
      this.#worker.once('exit', () => {
        this.#stopReason ??= 'it exited';
        clearTimeout(this.#watchdog);
        this.#socket?.destroy(new EngineStoppedError(`The embedded database stopped: ${this.#stopReason}`));
        resolve(this.#stopReason);
      });
    });
    this.#ready = new Promise((resolve, reject) => {
      this.#worker.on('message', (message: WorkerMessage) => {
        if (message.kind === 'ready') resolve();
        else if (message.kind === 'failed') this.#stopReason ??= message.reason;
        else this.#deliver(message.chunks);
      });
      void this.stopped.then((reason) => reject(new EngineStoppedError(reason)));
    });
  }

  /** Whether it runs, and has not been given its one connection yet. */
  get isFree(): boolean {
    return !this.#socket && !this.#stopReason;
  }

  /** Makes `socket` its connection, and returns the function that takes the socket's requests. */
  attach(socket: Duplex): (request: Uint8Array) => void {
    if (!this.isFree) throw new EngineStoppedError('The embedded database is being reopened');
    this.#socket = socket;
    // The session may be in the middle of a transaction, so no later connection may inherit it.
    socket.once('close', () => void this.stop());
    return (request) => this.#send(request);
  }

  /** Ends the thread at once, which is the only way to interrupt a statement. Committed work is in the log. */
  terminate(reason: string): void {
    this.#stopReason ??= reason;
    void this.#worker.terminate();
  }

  /** Checkpoints and shuts down. */
  async stop(): Promise<void> {
    if (!this.#stopReason) {
      this.#stopReason = 'its connection was closed';
      this.#send('close');
    }
    await this.stopped;
  }

  #send(request: Uint8Array | 'close'): void {
    clearTimeout(this.#watchdog);
    if (this.hasTimeLimit) {
      this.#watchdog = setTimeout(
        () => this.terminate(`a statement ran for more than ${this.#timeoutMs} ms`),
        this.#timeoutMs,
      );
    }
    this.#worker.postMessage(request);
  }

  #deliver(chunks: Uint8Array[]): void {
    if (!this.#stopReason) clearTimeout(this.#watchdog);
    this.#socket?.push(Buffer.concat(chunks));
  }
}
