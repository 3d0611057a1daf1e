import { print } from '@apollo/client/utilities';
import { createClient, type Client, type ClientOptions } from 'graphql-ws';
import type { Stream, StreamEvent } from './stream';

const PING_EVERY_MS = 20_000;
const ANSWER_WITHIN_MS = 10_000;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 20_000;
const LOGIN_CLOSE_CODES = [4401, 4403];

export type ConnectionStatus = 'connecting' | 'live' | 'offline';

export type SocketOptions = Pick<ClientOptions, 'url' | 'webSocketImpl' | 'connectionParams'>;

export interface ConnectionOptions {
  socket: SocketOptions;
  streams: readonly Stream[];
  /** Where every stream starts. */
  cursor: string;
  onEvent: (stream: Stream, event: StreamEvent) => void;
  onStatus: (status: ConnectionStatus) => void;
  /** Runs before each further attempt, which is put off if it rejects. */
  beforeRetry: (loginRefused: boolean) => Promise<unknown>;
}

export interface Connection {
  /** Skips the wait before the next attempt. */
  retryNow: () => void;
  close: () => void;
}

/** Jittered, so that a restarted server is not met by every browser at once. */
function backoff(failures: number): number {
  return Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures) * (0.5 + Math.random() / 2);
}

function isLoginRefusal(reason: unknown): boolean {
  return LOGIN_CLOSE_CODES.includes((reason as { code?: number } | undefined)?.code ?? 0);
}

function openSocket(options: SocketOptions, onSilence: () => void): Client {
  let pongTimer: ReturnType<typeof setTimeout> | undefined;
  return createClient({
    ...options,
    // The library's own retries would subscribe again from the first cursor.
    retryAttempts: 0,
    keepAlive: PING_EVERY_MS,
    connectionAckWaitTimeout: ANSWER_WITHIN_MS,
    on: {
      ping: (received) => {
        if (!received) pongTimer = setTimeout(onSilence, ANSWER_WITHIN_MS);
      },
      pong: (received) => {
        if (received) clearTimeout(pongTimer);
      },
      closed: () => clearTimeout(pongTimer),
    },
  });
}

/** The one reconnect loop: a socket with one subscription per stream, each resumed from its latest cursor. */
export function connect(options: ConnectionOptions): Connection {
  const { streams, onEvent, onStatus, beforeRetry } = options;
  const logged = streams.filter((stream) => stream.name !== 'chatSignals');
  const cursors = new Map(logged.map((stream) => [stream, options.cursor]));
  let failures = 0;
  let closed = false;
  /** Ends whichever the loop is waiting for: the socket, or the pause after it. */
  let interrupt: (reason?: unknown) => void = () => {};
  let pausing = false;

  /** Resolves, with the reason, when the socket or any of its subscriptions ends. */
  async function listen(): Promise<unknown> {
    const catchingUp = new Set(logged);
    let listening = true;
    const ended = new Promise<unknown>((resolve) => (interrupt = resolve));
    const end = interrupt;
    const socket = openSocket(options.socket, end);

    function receive(stream: Stream, event: StreamEvent): void {
      onEvent(stream, event);
      if (event.cursor) cursors.set(stream, event.cursor);
      if (event.__typename === 'Synced' && catchingUp.delete(stream) && catchingUp.size === 0) {
        failures = 0;
        onStatus('live');
      }
    }

    for (const stream of streams) {
      socket.subscribe<Record<string, StreamEvent>>(
        { query: print(stream.document), variables: { after: cursors.get(stream) } },
        {
          next: ({ data }) => {
            // An event that could not be sent whole has been missed.
            if (listening) receive(stream, data?.[stream.name] ?? { __typename: 'Reset' });
          },
          error: end,
          complete: end,
        },
      );
    }

    const reason = await ended;
    listening = false;
    // Rejects if the socket never opened, which `reason` already tells.
    Promise.resolve(socket.dispose()).catch(() => {});
    return reason;
  }

  async function pause(): Promise<void> {
    pausing = true;
    await new Promise((resolve) => {
      const timer = setTimeout(resolve, backoff(failures++));
      interrupt = () => resolve(clearTimeout(timer));
    });
    pausing = false;
  }

  async function prepareRetry(loginRefused: boolean): Promise<void> {
    while (!closed) {
      await pause();
      try {
        if (!closed) await beforeRetry(loginRefused);
        return;
      } catch {
        // Still offline, or waiting for the person to sign in again.
      }
    }
  }

  async function run(): Promise<void> {
    onStatus('connecting');
    while (!closed) {
      const reason = await listen();
      if (closed) return;
      onStatus('offline');
      await prepareRetry(isLoginRefusal(reason));
    }
  }

  if (streams.length > 0) void run();
  else onStatus('live');

  return {
    retryNow: () => {
      if (pausing) interrupt();
    },
    close: () => {
      closed = true;
      interrupt();
    },
  };
}
