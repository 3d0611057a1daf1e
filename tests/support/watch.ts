import { createClient } from 'graphql-ws';
import { onTestFinished } from 'vitest';
import WebSocket from 'ws';
import type { Client } from './client';
import type { GraphqlError, LiveEvent } from './replies';

/** The socket's close event, or the errors that ended the subscription, or `completed`. */
type Ending = { code?: number; reason?: string } & ArrayLike<GraphqlError>;

/** One subscription on a socket of its own, through the stock client. It ends with its test. */
export interface Watch {
  /** Everything received so far. Select `__typename` to tell events apart. */
  events: LiveEvent[];
  /** The events not yet taken, up to and including the first that matches. */
  until(matches: string | ((event: LiveEvent) => boolean)): Promise<LiveEvent[]>;
  /** The next event of this type, skipping others. */
  next(typename: string): Promise<LiveEvent>;
  ended: Promise<Ending>;
  close(): Promise<void>;
}

export function watch(client: Client, query: string, variables?: Record<string, unknown>): Watch {
  const headers = { origin: client.url, cookie: client.cookieHeader };
  const socket = createClient({
    url: `${client.url.replace('http', 'ws')}/graphql`,
    retryAttempts: 0,
    connectionParams: { authorization: client.headers.authorization },
    webSocketImpl: class extends WebSocket {
      constructor(address: string, protocol: string) {
        super(address, protocol, { headers });
      }
    },
  });

  const events: LiveEvent[] = [];
  let taken = 0;
  let arrival = deferred<undefined>();
  const ending = deferred<Ending>();
  const finish = (cause: unknown) => ending.resolve(cause as Ending);
  socket.subscribe(
    { query, variables },
    {
      next({ data, errors }) {
        if (errors) return finish(errors);
        events.push(Object.values(data!)[0] as LiveEvent);
        arrival.resolve(undefined);
        arrival = deferred<undefined>();
      },
      error: finish,
      complete: () => finish('completed'),
    },
  );

  async function until(matches: string | ((event: LiveEvent) => boolean)) {
    const isWanted =
      typeof matches === 'string' ? (event: LiveEvent) => event.__typename === matches : matches;
    for (let end: Ending | undefined; ; end = await Promise.race([arrival.promise, ending.promise])) {
      const index = events.findIndex((event, position) => position >= taken && isWanted(event));
      if (index >= 0) return events.slice(taken, (taken = index + 1));
      if (end) throw new Error(`The subscription ended first: ${end.code ?? JSON.stringify(end)}`);
    }
  }

  const close = async () => socket.dispose();
  onTestFinished(() => close().catch(() => undefined));
  return {
    events,
    until,
    next: async (typename) => (await until(typename)).at(-1)!,
    ended: ending.promise,
    close,
  };
}

/** A watch that has caught up, so that it will see whatever happens next. */
export async function watchLive(client: Client, query: string, variables?: Record<string, unknown>) {
  const stream = watch(client, query, variables);
  await stream.until('Synced');
  return stream;
}

function deferred<Value>() {
  let resolve!: (value: Value) => void;
  const promise = new Promise<Value>((settle) => (resolve = settle));
  return { promise, resolve };
}
