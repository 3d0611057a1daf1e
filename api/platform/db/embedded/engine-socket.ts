import { Duplex } from 'node:stream';
import type { Engine } from './engine';

/** What pg takes in place of a TCP socket. Connecting waits for an engine that is being reopened. */
export class EngineSocket extends Duplex {
  #send?: (request: Uint8Array) => void;

  constructor(private readonly availableEngine: () => Promise<Engine>) {
    super();
  }

  connect(): void {
    this.availableEngine()
      .then((engine) => {
        if (this.destroyed) return;
        this.#send = engine.attach(this);
        this.emit('connect');
      })
      .catch((error: Error) => this.destroy(error));
  }

  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}
  override _read(): void {}

  // pg corks the messages of one query, and the engine needs them whole and together.
  override _writev(writes: { chunk: Buffer }[], done: () => void): void {
    // A copy of its own, or the whole of Node's shared buffer pool would be cloned for the thread.
    this.#send?.(new Uint8Array(Buffer.concat(writes.map((write) => write.chunk))));
    done();
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }
}
