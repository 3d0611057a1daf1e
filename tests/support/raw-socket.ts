import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import WebSocket from 'ws';
import type { Client } from './client';
import type { GraphqlBody, GraphqlData, GraphqlError, LiveEvent } from './replies';

interface Frame {
  type: string;
  id?: string;
  /** A result in a `next` frame, and a list of errors in an `error` frame. */
  payload: GraphqlBody<GraphqlData & Record<string, LiveEvent>> & GraphqlError[];
}

/** A socket that speaks graphql-ws by hand, for what the stock client would hide or refuse to send. */
export class RawSocket {
  readonly messages: Frame[] = [];
  readonly socket: WebSocket;
  /** The close code. */
  readonly closed: Promise<number>;
  private subscriptions = 0;

  constructor(url: string, headers: Record<string, string> = {}) {
    this.socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws', { headers });
    this.socket.on('message', (data) => this.messages.push(JSON.parse(String(data))));
    this.socket.on('error', () => undefined);
    this.closed = new Promise((resolve) => this.socket.once('close', resolve));
    onTestFinished(() => this.socket.terminate());
  }

  get open() {
    return this.socket.readyState === WebSocket.OPEN;
  }

  send(message: object) {
    this.socket.send(JSON.stringify(message));
  }

  /** The first message that matches, or undefined if the socket closes without one. */
  async receive(matches: (message: Frame) => unknown) {
    while (!this.messages.some(matches) && this.socket.readyState !== WebSocket.CLOSED) {
      await Promise.race([once(this.socket, 'message'), this.closed]);
    }
    return this.messages.find(matches)!;
  }

  async init(payload?: object) {
    await once(this.socket, 'open');
    this.send({ type: 'connection_init', payload });
    await this.receive(({ type }) => type === 'connection_ack');
    return this;
  }

  /** The first answer: a `next` or an `error` message. */
  subscribe(query: string, variables?: object) {
    const id = String(++this.subscriptions);
    this.send({ id, type: 'subscribe', payload: { query, variables } });
    return this.receive((message) => message.id === id);
  }
}

/** Opens a socket as this login or token. A login's page is at `origin`. */
export function connect(client: Client, origin = client.url) {
  const socket = new RawSocket(client.url, { origin, cookie: client.cookieHeader });
  return socket.init({ authorization: client.headers.authorization });
}
