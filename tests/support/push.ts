import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hkdfSync,
  randomBytes,
  randomUUID,
  verify,
} from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { afterAll, beforeAll } from 'vitest';
import { ok } from './client';
import type { Member } from './school';

/** The setting without which a school refuses to call a receiver on loopback. */
export const ALLOW_LOOPBACK = { OUTBOUND_ALLOW_PRIVATE: 'true' };

export interface PushPayload {
  title: string;
  link: string;
  tag: string;
  unread?: number;
}

/** One browser's subscription, with the pushes that were rightly signed and that it could decrypt. */
export class Device {
  readonly received: PushPayload[] = [];
  /** Of every request, whatever became of it. */
  readonly requests: IncomingHttpHeaders[] = [];
  /** The school's key, which it subscribed with. */
  serverKey = '';
  answer: (response: ServerResponse) => unknown = (response) => response.writeHead(201).end();
  private readonly keys = createECDH('prime256v1');
  private readonly secret = randomBytes(16);

  constructor(readonly endpoint: string) {
    this.keys.generateKeys();
  }

  get subscription() {
    const p256dh = this.keys.getPublicKey('base64url');
    return { endpoint: this.endpoint, p256dh, auth: this.secret.toString('base64url') };
  }

  get titles() {
    return this.received.map((push) => push.title);
  }

  async subscribe(member: Member) {
    this.serverKey = (await ok(member.put('/api/push/subscription', this.subscription))).publicKey;
    return this;
  }

  take(headers: IncomingHttpHeaders, body: Buffer, response: ServerResponse) {
    this.requests.push(headers);
    if (!this.isSigned(headers.authorization ?? '')) return response.writeHead(403).end();
    this.received.push(JSON.parse(this.decrypt(body)) as PushPayload);
    return this.answer(response);
  }

  /** RFC 8292. */
  private isSigned(authorization: string) {
    const [, header, claims, signature, key] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(authorization) ?? [];
    if (!claims || !signature || key !== this.serverKey) return false;

    const point = Buffer.from(key, 'base64url');
    const [x, y] = [point.toString('base64url', 1, 33), point.toString('base64url', 33)];
    const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
    const { aud, exp, sub } = JSON.parse(Buffer.from(claims, 'base64url').toString()) as Record<
      string,
      string
    >;
    return (
      aud === new URL(this.endpoint).origin &&
      Number(exp) * 1000 > Date.now() &&
      /^(https|mailto):/.test(sub ?? '') &&
      verify(
        'sha256',
        Buffer.from(`${header}.${claims}`),
        { key: publicKey, dsaEncoding: 'ieee-p1363' },
        Buffer.from(signature, 'base64url'),
      )
    );
  }

  /** RFC 8291, written out so that it is a second opinion on the library that encrypts. */
  private decrypt(body: Buffer) {
    const [salt, senderKey, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const info = Buffer.concat([Buffer.from('WebPush: info\0'), this.keys.getPublicKey(), senderKey]);
    const material = Buffer.from(
      hkdfSync('sha256', this.keys.computeSecret(senderKey), this.secret, info, 32),
    );
    const derive = (name: string, bytes: number) =>
      Buffer.from(hkdfSync('sha256', material, salt, `Content-Encoding: ${name}\0`, bytes));

    const decipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
    decipher.setAuthTag(record.subarray(-16));
    const padded = Buffer.concat([decipher.update(record.subarray(0, -16)), decipher.final()]);
    return padded.toString('utf8', 0, padded.lastIndexOf(2));
  }
}

/** A push service on loopback. */
class PushReceiver {
  connections = 0;
  private readonly devices = new Map<string, Device>();
  private readonly server = createServer((request, response) => {
    const device = this.devices.get(request.url ?? '');
    void buffer(request).then((body) =>
      device ? device.take(request.headers, body, response) : response.writeHead(404).end(),
    );
  }).on('connection', () => this.connections++);

  get port() {
    return (this.server.address() as AddressInfo).port;
  }

  newDevice() {
    const path = `/${randomUUID()}`;
    const device = new Device(`http://127.0.0.1:${this.port}${path}`);
    this.devices.set(path, device);
    return device;
  }

  /** Turns push on for this member's login. */
  subscribe(member: Member) {
    return this.newDevice().subscribe(member);
  }

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
  }

  async close() {
    const closed = once(this.server.close(), 'close');
    this.server.closeAllConnections();
    await closed;
  }
}

/** One receiver for all the tests of a file. Its school needs `env: ALLOW_LOOPBACK`. */
export function usePushReceiver() {
  const receiver = new PushReceiver();
  beforeAll(() => receiver.start());
  afterAll(() => receiver.close());
  return receiver;
}
