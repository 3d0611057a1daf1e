import { gql } from '@apollo/client';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { connect, type Connection } from '../../web/live/connection';
import type { Stream } from '../../web/live/stream';

const streams: Stream[] = [
  { name: 'chatEvents', document: gql('subscription { chatEvents }') },
  { name: 'summaryEvents', document: gql('subscription { summaryEvents }') },
];

/** The server's end of a socket. A real one could not run on the fake clock that pings and backoff need. */
class Socket {
  static CONNECTING = 0;
  static OPEN = 1;
  static CLOSING = 2;
  static CLOSED = 3;
  readyState = Socket.OPEN;
  answersPings = true;
  subscriptions: { id: string; payload: { variables: { after: string } } }[] = [];
  onopen?: () => void;
  onmessage?: (event: { data: string }) => void;
  onclose?: (event: { code: number; reason: string }) => void;

  constructor() {
    sockets.push(this);
    setTimeout(() => this.onopen?.());
  }

  send(text: string) {
    const message = JSON.parse(text);
    if (message.type === 'connection_init') setTimeout(() => this.say({ type: 'connection_ack' }));
    if (message.type === 'ping' && this.answersPings) setTimeout(() => this.say({ type: 'pong' }));
    if (message.type === 'subscribe') this.subscriptions.push(message);
  }

  close(code: number) {
    this.readyState = Socket.CLOSED;
    this.onclose?.({ code, reason: '' });
  }

  say(message: object) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }

  emit(index: number, __typename: string, cursor: string) {
    const data = { [streams[index]!.name]: { __typename, cursor } };
    this.say({ type: 'next', id: this.subscriptions[index]!.id, payload: { data } });
  }

  get cursors() {
    return this.subscriptions.map(({ payload }) => payload.variables.after);
  }
}

let sockets: Socket[];
let statuses: string[];
let events: string[];
let connection: Connection;
const beforeRetry = vi.fn();
const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);

beforeEach(async () => {
  vi.useFakeTimers();
  beforeRetry.mockReset().mockResolvedValue(undefined);
  [sockets, statuses, events] = [[], [], []];
  connection = connect({
    socket: { url: 'ws://localhost/graphql', webSocketImpl: Socket },
    streams,
    cursor: 'start',
    onEvent: (_, event) => events.push(event.__typename),
    onStatus: (status) => statuses.push(status),
    beforeRetry,
  });
  await pass(10);
});

afterEach(() => {
  connection.close();
  vi.useRealTimers();
});

test('it is live only once every stream has caught up', () => {
  expect(sockets[0]!.cursors).toEqual(['start', 'start']);
  sockets[0]!.emit(0, 'Synced', 'c1');
  expect(statuses).toEqual(['connecting']);
  sockets[0]!.emit(1, 'Synced', 'c1');
  expect(statuses).toEqual(['connecting', 'live']);
});

test('each stream resumes from its own latest cursor', async () => {
  sockets[0]!.emit(0, 'MessagePosted', 'c7');
  sockets[0]!.close(1006);
  await pass(600);
  expect(statuses).toEqual(['connecting', 'offline']);
  expect(sockets[1]!.cursors).toEqual(['c7', 'start']);
  expect(beforeRetry).toHaveBeenCalledExactlyOnceWith(false);
});

test.each([4401, 4403])('close code %i refreshes the login first', async (code) => {
  sockets[0]!.close(code);
  await pass(600);
  expect(beforeRetry).toHaveBeenCalledExactlyOnceWith(true);
  expect(sockets).toHaveLength(2);
});

test('it backs off through an outage, never gives up, and can be hurried', async () => {
  beforeRetry.mockRejectedValue(new Error('offline'));
  sockets[0]!.close(1006);
  await pass(300_000);
  expect(beforeRetry.mock.calls.length).toBeGreaterThan(15);
  expect(beforeRetry.mock.calls.length).toBeLessThan(40);

  beforeRetry.mockResolvedValue(undefined);
  connection.retryNow();
  await pass(10);
  expect(sockets).toHaveLength(2);
});

test('a socket that stops answering pings is replaced', async () => {
  await pass(100_000);
  expect(sockets).toHaveLength(1);
  sockets[0]!.answersPings = false;
  await pass(31_000);
  expect(sockets).toHaveLength(2);
  expect(sockets[0]!.readyState).toBe(Socket.CLOSED);
});

test('an event that arrives as an error counts as missed', () => {
  const { id } = sockets[0]!.subscriptions[0]!;
  sockets[0]!.say({
    type: 'next',
    id,
    payload: { data: null, errors: [{ message: 'Internal server error' }] },
  });
  expect(events).toEqual(['Reset']);
});

test('once closed it stays closed', async () => {
  connection.close();
  await pass(60_000);
  expect(sockets.map((socket) => socket.readyState)).toEqual([Socket.CLOSED]);
});
