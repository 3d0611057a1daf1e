import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createSecureContext } from 'node:tls';
import { Agent, request } from 'undici';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import WebSocket, { WebSocketServer } from 'ws';
import { createGroup, send } from '../support/chat';
import { useRelayedGateway } from '../support/relayed-gateway';
import { useSchool } from '../support/school';
import { tokenFor } from '../support/tokens';

const NGINX = ['/usr/sbin/nginx', '/usr/local/bin/nginx', '/opt/homebrew/bin/nginx'].find(existsSync);
const SECRET = 'a-sample-secret';

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** The shipped file in a real nginx. Only its addresses, paths and user are changed, and it has one worker. */
class Nginx {
  readonly folder = mkdtempSync(path.join(tmpdir(), 'classwire-nginx-'));
  url = '';
  plainUrl = '';
  tls = { ca: '', servername: 'school.example.org' };
  private agent?: Agent;
  private child?: ChildProcess;

  async start(upstreamPort: string | number) {
    const { folder } = this;
    // Started by root, the workers run as another user.
    chmodSync(folder, 0o755);
    this.makeCertificate();
    const [port, plainPort] = [await freePort(), await freePort()];
    this.url = `https://127.0.0.1:${port}`;
    this.plainUrl = `http://127.0.0.1:${plainPort}`;
    const buffers = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
      (kind) => `${kind}_temp_path ${folder}/${kind};`,
    );
    const configuration = readFileSync('deploy/nginx.conf', 'utf8')
      .replace('user www-data;', 'daemon off;')
      .replace('worker_processes auto', 'worker_processes 1')
      .replaceAll(/\/run|\/var\/log\/nginx|\/etc\/ssl\/school/g, folder)
      .replace('\nhttp {', `\nhttp { ${buffers.join(' ')}`)
      .replace('127.0.0.1:4000', `127.0.0.1:${upstreamPort}`)
      .replace('listen 443', `listen 127.0.0.1:${port}`)
      .replace('listen 80;', `listen 127.0.0.1:${plainPort};`);
    writeFileSync(`${folder}/nginx.conf`, configuration);

    this.child = spawn(NGINX!, ['-e', 'stderr', '-c', `${folder}/nginx.conf`], { stdio: 'inherit' });
    this.agent = new Agent({ connect: this.tls });
    // It writes the file once it is listening.
    await vi.waitUntil(() => existsSync(`${folder}/nginx.pid`), { timeout: 20_000 });
    return this;
  }

  request(address: string, options: Parameters<typeof request>[1] = {}) {
    return request(new URL(address, this.url), { ...options, dispatcher: this.agent });
  }

  logs() {
    const names = readdirSync(this.folder).filter((name) => name.endsWith('.log'));
    return names.map((name) => readFileSync(path.join(this.folder, name), 'utf8'));
  }

  async stop() {
    await this.agent?.destroy();
    if (this.child?.kill()) await once(this.child, 'exit');
    rmSync(this.folder, { recursive: true });
  }

  private makeCertificate() {
    const key = '-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout privkey.pem';
    const command = `req -x509 ${key} -out fullchain.pem -subj /CN=${this.tls.servername}`;
    execFileSync('openssl', command.split(' '), { cwd: this.folder, stdio: 'ignore' });
    this.tls.ca = readFileSync(`${this.folder}/fullchain.pem`, 'utf8');
  }
}

describe.skipIf(!NGINX)('behind deploy/nginx.conf', () => {
  const school = useSchool();
  const gateway = useRelayedGateway(school, { trustProxy: 'loopback' });
  let nginx: Nginx;
  beforeAll(async () => void (await (nginx = new Nginx()).start(new URL(gateway.url).port)));
  afterAll(() => nginx.stop());

  test('a query is answered, and the api is told the real address, not a claimed one', async () => {
    const { body } = await nginx.request('/graphql', {
      method: 'POST',
      headers: {
        cookie: school.root.cookieHeader,
        'content-type': 'application/json',
        'x-forwarded-for': '203.0.113.9',
      },
      body: JSON.stringify({ query: '{ viewer { user { id } } }' }),
    });
    expect(await body.json()).toEqual({ data: { viewer: { user: { id: school.root.id } } } });
    expect(gateway.calls[0]!.headers['x-classwire-client-address']).toBe('127.0.0.1');
  });

  test('a 10 MB attachment goes up, and comes down unbuffered', async () => {
    const group = await createGroup(school.root, [await school.add('TEACHER')]);
    const headers = { cookie: school.root.cookieHeader };
    const bytes = Buffer.alloc(10 * 1024 * 1024, 'a');
    const upload = `/api/services/chat/attachments?threadId=${group.id}&name=notes.txt`;
    const uploaded = await nginx.request(upload, { method: 'POST', headers, body: bytes });
    const { id } = (await uploaded.body.json()) as { id: string };
    await send(school.root, group, 'Notes', { attachmentId: id });

    const download = `/api/services/chat/attachments/${id}`;
    const { body } = await nginx.request(download, { headers });
    expect(bytes.equals(await body.bytes())).toBe(true);
    // nginx obeys the header, and does not pass it on.
    expect((await gateway.as(school.root).get(download)).headers.get('x-accel-buffering')).toBe('no');
  });

  test('one worker holds 1,000 sockets', async () => {
    const sockets: WebSocket[] = [];
    onTestFinished(() => sockets.forEach((socket) => socket.terminate()));
    // The gateway closes sockets that do not sign in, so the upstream here is a plain server that keeps them.
    const upstream = new WebSocketServer({ port: 0, host: '127.0.0.1' });
    await once(upstream, 'listening');
    onTestFinished(() => upstream.close());
    const crowded = await new Nginx().start((upstream.address() as AddressInfo).port);
    onTestFinished(() => crowded.stop());

    const secureContext = createSecureContext({ ca: crowded.tls.ca });
    const options = { secureContext, servername: crowded.tls.servername };
    while (sockets.length < 1000) {
      const more = Array.from(
        { length: 50 },
        () => new WebSocket(`${crowded.url}/graphql`, options as object),
      );
      sockets.push(...more.map((socket) => socket.on('error', () => undefined)));
      await Promise.all(more.map((socket) => once(socket, 'open')));
    }
    expect(upstream.clients.size).toBe(1000);
  });

  test('a socket reaches the gateway and signs in', async () => {
    const { headers } = await tokenFor(school.root);
    const socket = new WebSocket(`${nginx.url}/graphql`, 'graphql-transport-ws', nginx.tls);
    onTestFinished(() => socket.terminate());
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'connection_init', payload: headers }));
    expect(JSON.parse(String(await once(socket, 'message').then(([data]) => data))).type).toBe(
      'connection_ack',
    );
  });

  test('plain HTTP leads to the same path over HTTPS', async () => {
    const { statusCode, headers } = await nginx.request(`${nginx.plainUrl}/api/feeds/${SECRET}/calendar.ics`);
    expect([statusCode, headers.location]).toEqual([
      301,
      `https://school.example.org/api/feeds/${SECRET}/calendar.ics`,
    ]);
  });

  test('while Classwire is down, no secret address reaches a log', async () => {
    // A port of this test's own, which hangs up on every connection.
    const down = createServer((socket) => socket.destroy());
    await once(down.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void down.close());
    const alone = await new Nginx().start((down.address() as AddressInfo).port);
    onTestFinished(() => alone.stop());

    expect((await alone.request(`/api/feeds/${SECRET}/calendar.ics`)).statusCode).toBe(502);
    expect(alone.logs()).toEqual([expect.not.stringContaining(SECRET)]);
  });
});
