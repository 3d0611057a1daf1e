import { Duplex } from 'node:stream';
import { Worker } from 'node:worker_threads';
import { EngineStoppedError } from '../errors';

export type WorkerMessage =
  { kind: 'ready' } | { kind: 'answer'; chunks: Uint8Array[] } | { kind: 'failed'; reason: string };

/** One run of the embedded engine in its own thread. It serves one connection, and they end together. */
export class Engine {
  /** Resolves with the reason once the thread has gone and its files are closed. */
  readonly stopped: Promise<string>;
  readonly #ready: Promise<void>;
  readonly #worker: Worker;
  readonly #timeoutMs: number;
  #socket?: EngineSocket;
  #watchdog?: NodeJS.Timeout;
  #stopReason?: string;

  /** A statement that outlasts `timeoutMs` ends the engine, which cannot be interrupted in any other way. */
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

  /** What pg takes in place of a TCP socket. */
  createSocket(): Duplex {
    if (this.#socket || this.#stopReason) {
      return new EngineSocket(() => {
        throw new EngineStoppedError('The embedded database is being reopened');
      });
    }
    this.#socket = new EngineSocket((request) => this.#send(request));
    // The session may be in the middle of a transaction, so no later connection may inherit it.
    this.#socket.once('close', () => void this.stop());
    return this.#socket;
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
    this.#watchdog = setTimeout(() => {
      this.#stopReason ??= `a statement ran for more than ${this.#timeoutMs} ms`;
      void this.#worker.terminate();
    }, this.#timeoutMs);
    this.#worker.postMessage(request);
  }

  #deliver(chunks: Uint8Array[]): void {
    if (!this.#stopReason) clearTimeout(this.#watchdog);
    this.#socket?.push(Buffer.concat(chunks));
  }
}

class EngineSocket extends Duplex {
  constructor(private readonly send: (request: Uint8Array) => void) {
    super();
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}
  override _read(): void {}

  // pg corks the messages of one query, and the engine needs them whole and together.
  override _writev(writes: { chunk: Buffer }[], done: (error?: Error) => void): void {
    try {
      // A copy of its own, or the whole of Node's shared buffer pool would be cloned for the thread.
      this.send(new Uint8Array(Buffer.concat(writes.map((write) => write.chunk))));
      done();
    } catch (error) {
      done(error as Error);
    }
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }
}
