import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { Rest } from '../../support/replies';

export const CHAT_TYPES = `
  scalar Cursor
  interface LiveEvent { cursor: Cursor! }
  type Person { id: ID! name: String! }
  type Message { id: ID! threadId: ID! seq: Int! text: String! sentAt: String! sender: Person! }
  type MessagePosted implements LiveEvent { cursor: Cursor! message: Message! }
  union ChatEvent = MessagePosted
  type Query { ready: Boolean }
  type Subscription { chatEvents(after: Cursor): ChatEvent! }
`;

/** In a burst, a pong can wait behind other messages for longer than the peers allow by default. */
export const PING_PATIENCE_MS = 120_000;

const seqs = new Map<string, number>();

/** Adds what Classwire's api would. */
export function stamp(message: Rest<'Message'>) {
  const seq = (seqs.get(message.threadId) ?? 0) + 1;
  seqs.set(message.threadId, seq);
  return { ...message, seq, sentAt: new Date().toISOString() };
}

export function asEvent(message: Rest<'Message'>) {
  return { chatEvents: { __typename: 'MessagePosted', cursor: `00000000.${message.seq}`, message } };
}

/** A peer believes the room that a socket names. It has no logins, permissions or storage. */
export function roomOf(request: http.IncomingMessage) {
  return String(request.headers['x-room']);
}

export function announce(server: http.Server) {
  console.log(`The peer is ready at http://127.0.0.1:${(server.address() as AddressInfo).port}`);
}

/** Listens, and hands on each message that is posted to it. */
export function chatServer(publish: (message: Rest<'Message'>) => unknown) {
  const server = http.createServer({ keepAliveTimeout: 65_000 }, async (request, response) => {
    await publish(stamp((await json(request)) as Rest<'Message'>));
    response.end('{}');
  });
  return server.listen(0, '127.0.0.1', () => announce(server));
}
