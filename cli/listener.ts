import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { errorCode } from '../api/platform/db/errors';
import type { Gateway, ServerClasses } from '../gateway/server';
import { UsageError } from './errors';

const DRAIN_TIMEOUT_MS = 10_000;
// Longer than a proxy keeps an idle connection, or it may send a request down one that is closing.
const KEEP_ALIVE_MS = 65_000;

/** Each server has classes of its own, since its gateway adds to them. */
function createClasses(): ServerClasses {
  /**
   * Node hands every request with an Upgrade header to the WebSocket listener, even Java's offer of `h2c`, which a
   * server may ignore. It decides by this property. Its `shouldUpgradeCallback` option needs Node 22.21.
   */
  class WebSocketOnlyRequest extends http.IncomingMessage {
    declare private asksToUpgrade: boolean;

    get upgrade(): boolean {
      return (
        this.asksToUpgrade && (this.method === 'CONNECT' || /^websocket$/i.test(this.headers.upgrade ?? ''))
      );
    }

    set upgrade(asks: boolean) {
      this.asksToUpgrade = asks;
    }
  }

  return {
    IncomingMessage: WebSocketOnlyRequest,
    ServerResponse: class extends http.ServerResponse {} as typeof http.ServerResponse,
  };
}

/** The public port. It is taken before anything else starts, so that a clash is reported at once. */
export class Listener {
  readonly #classes = createClasses();
  readonly #server: http.Server = http.createServer<typeof http.IncomingMessage>({
    keepAliveTimeout: KEEP_ALIVE_MS,
    ...this.#classes,
  });
  #inFlight = 0;
  #onDrained?: () => void;

  static async open(port: number, host: string): Promise<Listener> {
    const listener = new Listener();
    try {
      await once(listener.#server.listen(port, host), 'listening');
    } catch (error) {
      throw explainListenFailure(error, port, host);
    }
    return listener;
  }

  private constructor() {
    this.#server.on('request', (_request, response) => this.#track(response));
    this.#server.on('request', answerWhileStarting);
  }

  get port(): number {
    return (this.#server.address() as AddressInfo).port;
  }

  handOver(app: Pick<Gateway, 'attach'>): void {
    this.#server.off('request', answerWhileStarting);
    app.attach(this.#server, this.#classes);
  }

  /** Takes no more connections, and waits for the requests in flight. */
  async drain(): Promise<void> {
    this.#server.close();
    if (this.#inFlight === 0) return;
    await new Promise<void>((resolve) => {
      this.#onDrained = resolve;
      setTimeout(resolve, DRAIN_TIMEOUT_MS).unref();
    });
  }

  close(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  #track(response: http.ServerResponse): void {
    this.#inFlight++;
    response.once('close', () => {
      // Once stopping, a connection must not be kept alive for a further request.
      if (!this.#server.listening) this.#server.closeIdleConnections();
      if (--this.#inFlight === 0) this.#onDrained?.();
    });
  }
}

/** A migration may take a while. Meanwhile REST, GraphQL and browsers are each told, in their own format, to try again. */
function answerWhileStarting({ url = '' }: http.IncomingMessage, response: http.ServerResponse): void {
  const message = 'Classwire is starting. Try again shortly.';
  const code = 'UPSTREAM_UNAVAILABLE';
  response.statusCode = url === '/healthz' ? 200 : 503;
  response.setHeader('cache-control', 'no-store').setHeader('retry-after', '2');

  if (/^\/(api|graphql)\b/.test(url)) {
    const body = url.startsWith('/api') ? { message, code } : { errors: [{ message, extensions: { code } }] };
    response.setHeader('content-type', 'application/json').end(JSON.stringify(body));
  } else {
    response.setHeader('content-type', 'text/plain').setHeader('refresh', '2').end(message);
  }
}

export function explainListenFailure(error: unknown, port: number, host: string): unknown {
  if (!(error instanceof Error && 'syscall' in error)) return error;
  switch (errorCode(error)) {
    case 'EADDRINUSE':
      return new UsageError(
        `Port ${port} is already in use. Stop what is using it, or choose another with --port.`,
      );
    case 'EACCES':
      return new UsageError(`This user may not listen on port ${port}. Choose one above 1023 with --port.`);
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return new UsageError(`${host} is not an address of this machine. Check --host or HOST.`);
    default:
      return error;
  }
}
