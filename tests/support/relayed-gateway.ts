import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { pino } from 'pino';
import { afterAll, afterEach, beforeAll } from 'vitest';
import { createGateway, type Gateway } from '../../gateway/server';
import type { GatewaySettings } from '../../gateway/settings';
import { Client } from './client';
import type { School } from './school';

export interface RelayedCall {
  request: http.IncomingMessage;
  response: http.ServerResponse;
  /** Sends the call on to the api. With `hold`, its answer waits for what that returns. */
  pass(hold?: () => Promise<unknown>): void;
}

/** Another gateway on a school's api, behind a relay through which a test sees and disturbs its calls. */
export class RelayedGateway {
  url = '';
  relayUrl = '';
  /** Every call but the event stream. */
  calls: { method: string; url: string; headers: http.IncomingHttpHeaders }[] = [];
  logs: Record<string, unknown>[] = [];
  private interceptors = new Map<string, (call: RelayedCall) => void>();
  private readonly tails = new Set<http.ServerResponse>();
  private readonly relay = http.createServer((request, response) => this.relayCall(request, response));
  private readonly server = http.createServer();
  private gateway?: Gateway;

  constructor(
    private readonly school: School,
    private readonly settings: Partial<GatewaySettings> = {},
  ) {}

  async start() {
    this.relayUrl = await listen(this.relay);
    this.url = await listen(this.server);
    this.gateway = await createGateway({
      upstream: this.relayUrl,
      internalSecret: this.school.api.services.settings.internalSecret,
      publicUrl: this.url,
      trustProxy: false,
      clock: this.school.now,
      logger: pino({ level: 'debug' }, { write: (line) => this.logs.push(JSON.parse(line)) }),
      ...this.settings,
    });
    this.gateway.attach(this.server);
    return this;
  }

  async close() {
    await this.gateway?.close();
    for (const server of [this.server, this.relay]) server.close().closeAllConnections();
  }

  /** The same login or token, through this gateway. */
  as(client: Client) {
    const here = new Client(this.url, client.headers);
    for (const [name, value] of client.cookies) here.cookies.set(name, value);
    return here;
  }

  intercept(path: string, handle: (call: RelayedCall) => void) {
    this.interceptors.set(path, handle);
  }

  /** Breaks the event stream, and refuses it until `mend`. */
  cutTail() {
    this.intercept('/internal/events', ({ response }) => response.destroy());
    for (const tail of this.tails) tail.destroy();
  }

  mend() {
    this.interceptors.clear();
  }

  async ready() {
    return (await fetch(`${this.url}/readyz`)).ok;
  }

  private relayCall(request: http.IncomingMessage, response: http.ServerResponse) {
    const { method = 'GET', url = '', headers } = request;
    const [path = ''] = url.split('?');
    if (path === '/internal/events') this.tails.add(response.on('close', () => this.tails.delete(response)));
    else this.calls.push({ method, url, headers });

    const pass: RelayedCall['pass'] = (hold) => {
      const onward = http.request(this.school.api.url, { method, path: url, headers }, async (answer) => {
        await hold?.();
        answer.pipe(response.writeHead(answer.statusCode!, answer.headers));
      });
      request.pipe(onward.on('error', () => response.destroy()));
      response.on('close', () => response.writableFinished || onward.destroy());
    };
    const intercept = this.interceptors.get(path);
    if (intercept) intercept({ request, response, pass });
    else pass();
  }
}

/** One for all the tests of a file or a `describe`. Each test starts with no calls, logs or interceptors. */
export function useRelayedGateway(school: School, settings?: Partial<GatewaySettings>) {
  const gateway = new RelayedGateway(school, settings);
  beforeAll(async () => void (await gateway.start()));
  afterEach(() => {
    gateway.mend();
    gateway.calls = [];
    gateway.logs = [];
  });
  afterAll(() => gateway.close());
  return gateway;
}

async function listen(server: http.Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
