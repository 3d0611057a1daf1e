import { HttpLink, type DocumentNode, type ObservableQuery } from '@apollo/client';
import { vi } from 'vitest';
import WebSocket from 'ws';
import { ViewerDocument } from '../../../web/apollo/viewer.generated';
import { features } from '../../../web/app/features';
import type { Connection } from '../../../web/live/connection';
import { createLiveClient, type LiveClient } from '../../../web/live/live-client';
import { recordStream } from '../../../web/live/records';
import type { GraphqlData } from '../../support/replies';
import type { Member } from '../../support/school';

/** One of the app's own queries, as a screen asks it. */
export interface Screen {
  query: DocumentNode;
  variables?: Record<string, unknown>;
  /** What the screen makes of the data, where it sorts or filters by itself. */
  view?: (data: GraphqlData) => unknown;
}

export const MISHAPS = ['none', 'duplicated events', 'slow responses', 'offline', 'cut midway'] as const;
type Mishap = (typeof MISHAPS)[number];

const UNTIL = { timeout: 20_000, interval: 10 };

/** The web app's cache, appliers and reconnect loop, without React, over a network that misbehaves. */
export class Tab {
  mishap: Mishap = 'none';
  private readonly live: LiveClient;
  private connection?: Connection;
  private socket?: WebSocket;
  private readonly watched = new Map<Screen, ObservableQuery>();
  private readonly frames: string[] = [];
  private readonly held: (() => void)[] = [];
  private stale: Promise<unknown>[] = [];
  private offline = false;
  private cutAtNextEvent = false;

  constructor(readonly member: Member) {
    this.live = createLiveClient({
      features: [
        ...features,
        { streams: [recordStream(features.map((feature) => feature.recordFields ?? {}))] },
      ],
      transport: new HttpLink({ uri: `${member.url}/graphql`, fetch: this.fetch }),
      socket: { url: `${member.url.replace('http', 'ws')}/graphql`, webSocketImpl: this.socketClass() },
    });
  }

  async open(screens: Screen[]) {
    const { viewer } = (await this.live.client.query({ query: ViewerDocument })).data!;
    this.connection = this.live.listen({ ...viewer, viewerId: viewer.user.id });
    for (const screen of screens) {
      const query = this.live.client.watchQuery({ query: screen.query, variables: screen.variables });
      query.subscribe({});
      this.watched.set(screen, query);
    }
    await vi.waitUntil(() => this.isQuiet(), UNTIL);
  }

  close() {
    this.connection?.close();
    this.live.stop();
  }

  /** What the screen shows now. */
  dataOf(screen: Screen): GraphqlData {
    return this.watched.get(screen)!.getCurrentResult().data as GraphqlData;
  }

  async beforeAction(mishap: Mishap) {
    this.mishap = mishap;
    this.cutAtNextEvent = this.mishap === 'cut midway';
    if (this.mishap === 'offline') {
      this.offline = true;
      this.socket!.terminate();
      await vi.waitUntil(() => this.live.status.value === 'offline', UNTIL);
    }
    if (this.mishap === 'slow responses') {
      const context = { headers: { 'x-hold': 'yes' }, queryDeduplication: false };
      this.stale = [...this.watched.keys()].map(({ query, variables }) =>
        this.live.client.query({ query, variables, context, fetchPolicy: 'network-only' }),
      );
      await vi.waitUntil(() => this.held.length === this.stale.length, UNTIL);
    }
  }

  afterAction() {
    this.offline = false;
  }

  /** Once the events have been applied: lets in the answers that were read before the action, or old events. */
  async deliverThePast() {
    for (const release of this.held.splice(0)) release();
    await Promise.all(this.stale.splice(0));
    if (this.mishap === 'duplicated events') {
      for (const frame of this.frames.slice(-12)) this.socket!.emit('message', frame, false);
      // The client library hands a frame on in a later turn.
      await new Promise(setImmediate);
    }
  }

  /** Connected, with nothing left to fetch. Asking also skips the pause before a reconnection. */
  isQuiet() {
    this.connection?.retryNow();
    const loading = [...this.watched.values()].some((query) => query.getCurrentResult().loading);
    return this.live.status.value === 'live' && this.live.isIdle() && !loading;
  }

  private readonly fetch: typeof fetch = async (address, init) => {
    if (this.offline) throw new TypeError('Failed to fetch');
    const headers = new Headers(init?.headers);
    headers.set('cookie', this.member.cookieHeader);
    const response = await fetch(address, { ...init, headers });
    const text = await response.text();
    if (headers.has('x-hold')) await new Promise<void>((release) => this.held.push(release));
    return new Response(text, response);
  };

  private socketClass() {
    const headers = () => ({ origin: this.member.url, cookie: this.member.cookieHeader });
    const adopt = (socket: WebSocket) => this.adopt(socket);
    return class extends WebSocket {
      constructor(address: string, protocol: string) {
        super(address, protocol, { headers: headers() });
        adopt(this);
      }
    };
  }

  private adopt(socket: WebSocket) {
    this.socket = socket;
    socket.on('message', (data) => {
      // A string is a frame that `deliverThePast` repeats.
      if (typeof data === 'string' || !/"cursor"/.test(String(data)) || /"Synced"/.test(String(data))) return;
      this.frames.push(String(data));
      if (!this.cutAtNextEvent) return;
      this.cutAtNextEvent = false;
      // This frame is still delivered. Any that follow it are lost with the socket.
      socket.removeAllListeners('message');
      socket.terminate();
    });
  }
}
