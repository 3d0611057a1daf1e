import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import WebSocket from 'ws';
import { cookieOf, idOf } from '../../support/bulk-school';
import type { GraphqlData } from '../../support/replies';
import { ORIGIN } from './classwire';
import { fetchJson, inParallel } from './measure';
import { MESSAGE_FIELDS, type Protocol } from './protocols';
import type { ServerProcess } from './server-process';

const SEND = `mutation ($id: ID!, $threadId: ID!, $text: String!) { messageSend(id: $id, threadId: $threadId, text: $text) { id } }`;
const TEXT = 'A sample message of about the length that people write to each other in a chat.';
const PATIENCE_MS = 120_000;

export interface Contender {
  name: string;
  server: ServerProcess;
  protocol: Protocol;
  /** Takes messages by the messageSend mutation. A peer takes them by a plain POST, and stores nothing. */
  ours?: boolean;
}

/** People listening to one contender, in rooms of one size. It fails unless each hears every message once, in order. */
export class Crowd {
  /** Milliseconds from each send to each receipt. */
  latencies: number[] = [];
  cursor?: string;
  private readonly sockets = new Set<WebSocket>();
  private readonly sentAt = new Map<string, number>();
  private owed = 0;
  private onHeardAll?: () => void;

  constructor(
    public contender: Contender,
    private readonly room: { kind: 'hall' | 'room'; size: number },
  ) {}

  async gather(people: number, atOnce = 50) {
    await inParallel(people, atOnce, (person) => this.connect(person));
    return this;
  }

  /** Its room's first member writes. */
  async send(room = 0) {
    const sender = room * this.room.size;
    const message = { id: randomUUID(), threadId: idOf(this.room.kind, room), text: TEXT };
    const { server, ours } = this.contender;
    const cookie = cookieOf(idOf('teacher', sender));
    this.owed += this.room.size;
    this.sentAt.set(message.id, performance.now());
    if (ours) await fetchJson(`${server.url}/graphql`, cookie, { query: SEND, variables: message });
    else await fetchJson(`${server.url}/send`, cookie, { ...message, sender: personOf(sender) });
  }

  heardAll() {
    return new Promise<void>((resolve, reject) => {
      if (this.owed === 0) return resolve();
      const timer = setTimeout(
        () => reject(new Error(`${this.contender.name} owes ${this.owed}.`)),
        PATIENCE_MS,
      );
      this.onHeardAll = () => resolve(clearTimeout(timer));
    });
  }

  leave() {
    for (const socket of this.sockets) socket.terminate();
    this.sockets.clear();
  }

  private connect(person: number) {
    const { server, protocol } = this.contender;
    const room = Math.floor(person / this.room.size);
    const threadId = idOf(this.room.kind, room);
    const sender = personOf(room * this.room.size);
    const socket = new WebSocket(server.url.replace('http', 'ws') + protocol.path, protocol.subprotocol, {
      headers: { origin: ORIGIN, cookie: cookieOf(idOf('teacher', person)), 'x-room': threadId },
      perMessageDeflate: false,
    });
    this.sockets.add(socket);

    let seq: number | undefined;
    const heard = (message: GraphqlData['messageSend'], cursor?: string) => {
      if (seq === undefined) {
        assert.deepEqual(Object.keys(message).sort(), MESSAGE_FIELDS.split(' ').slice(0, 6).sort());
      }
      const isRight =
        message.threadId === threadId && message.text === TEXT && message.sender.name === sender.name;
      assert.ok(isRight && (seq === undefined || message.seq === seq + 1), this.contender.name);
      seq = message.seq;
      this.cursor = cursor;
      this.latencies.push(performance.now() - this.sentAt.get(message.id)!);
      assert.ok(--this.owed >= 0, 'A message came twice.');
      if (this.owed === 0) this.onHeardAll?.();
    };

    return new Promise<void>((ready, reject) => {
      const listening = { send: (text: string) => socket.send(text), ready, heard };
      socket.on('open', () => protocol.opened?.(listening));
      socket.on('message', (data) => protocol.received(data.toString(), listening));
      socket.on('error', reject);
      socket.on('close', (code, reason) =>
        assert.ok(!this.sockets.has(socket), `${this.contender.name} closed with ${code}: ${reason}`),
      );
    });
  }
}

function personOf(number: number) {
  return { id: idOf('teacher', number), name: `Sample teacher ${number}` };
}
