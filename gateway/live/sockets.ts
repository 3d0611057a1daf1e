import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { handleProtocols, makeServer, type Server } from 'graphql-ws';
import type { Logger } from 'pino';
import { WebSocketServer, type WebSocket } from 'ws';
import { maskError } from '../errors';
import { LIMITS } from '../limits';
import type { Metrics } from '../metrics';
import type { Caller } from '../rest/caller';
import type { Admission } from './admission';
import { CLOSE, Connection, type CloseReason } from './connection';
import type { SilentStream } from './silent-stream';
import type { Subscriptions } from './subscriptions';

const INIT_TIMEOUT_MS = 10_000;
const GOODBYE_MS = 1000;

interface Parts {
  admission: Admission;
  subscriptions: Subscriptions;
  logger: Logger;
  metrics: Metrics;
}

/** The open WebSockets. graphql-ws speaks the protocol on each, writing through the socket's FrameWriter. */
export class Sockets {
  private readonly connections = new Map<WebSocket, Connection>();
  private readonly protocol: Server<Connection>;
  private readonly server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    perMessageDeflate: false,
    maxPayload: LIMITS.bodyBytes,
    handleProtocols,
  });

  constructor(private readonly parts: Parts) {
    this.protocol = makeServer<Record<string, unknown>, Connection>({
      connectionInitWaitTimeout: INIT_TIMEOUT_MS,
      async onConnect({ extra: connection, connectionParams }) {
        await parts.admission.admit(connection, connectionParams);
        return connection.open;
      },
      onSubscribe: ({ extra: connection }, id, payload) => parts.subscriptions.open(connection, id, payload),
      subscribe: ({ contextValue }) => contextValue as SilentStream,
      onError: ({ extra: { caller } }, _id, _payload, errors) =>
        errors
          .map((error) => maskError(error.toJSON()))
          .map((error) => ({
            ...error,
            extensions: { ...error.extensions, requestId: caller['x-request-id'] },
          })),
    });
  }

  /** With `refusal`, the socket is opened only to be told why it is closed. */
  accept(
    request: IncomingMessage,
    socket: Duplex,
    head: Buffer,
    caller: Caller,
    refusal?: CloseReason,
  ): void {
    this.server.handleUpgrade(request, socket, head, (webSocket) => {
      const connection = new Connection(webSocket, socket, caller);
      this.serve(webSocket, connection);
      if (refusal) connection.close(refusal);
    });
  }

  pingAll(): void {
    for (const connection of this.connections.values()) connection.ping();
  }

  closeAll(reason: CloseReason): void {
    for (const connection of this.connections.values()) connection.close(reason);
  }

  async stop(): Promise<void> {
    this.closeAll(CLOSE.stopping);
    const goodbyes = [...this.connections.keys()].map((webSocket) => once(webSocket, 'close'));
    await Promise.race([Promise.allSettled(goodbyes), sleep(GOODBYE_MS, undefined, { ref: false })]);
    for (const webSocket of this.connections.keys()) webSocket.terminate();
  }

  private serve(webSocket: WebSocket, connection: Connection): void {
    const { admission, logger, metrics } = this.parts;
    this.connections.set(webSocket, connection);
    metrics.sockets.inc();

    const closed = this.protocol.opened(
      {
        protocol: webSocket.protocol,
        send: (message) => connection.send(message),
        close: (code = 1000, text = '') => connection.close([code, fitReason(text)]),
        onMessage: (handle) =>
          webSocket.on('message', (data: Buffer) => {
            if (!connection.open) return;
            handle(data.toString()).catch((error: unknown) => {
              logger.warn(
                { requestId: connection.caller['x-request-id'], err: error },
                'A socket message failed',
              );
              connection.close(CLOSE.failed);
            });
          }),
      },
      connection,
    );

    // `ws` closes a socket that breaks the protocol by itself, and reports that here.
    webSocket.on('error', ignore);
    webSocket.on('pong', () => connection.ponged());
    webSocket.on('ping', () => {
      if (webSocket.bufferedAmount > LIMITS.backlogBytes) connection.fallBehind();
    });
    webSocket.on('close', (code) => {
      this.connections.delete(webSocket);
      metrics.sockets.dec();
      admission.release(connection);
      connection.release();
      void closed(code);
    });
  }
}

/** A close frame has room for 123 bytes, and graphql-ws quotes the client's ids in its reasons. */
function fitReason(text: string): string {
  return Buffer.byteLength(text) <= 123 ? text : 'Bad request';
}

function ignore(): void {}
