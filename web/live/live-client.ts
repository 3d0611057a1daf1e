import type { ApolloClient, ApolloLink, TypePolicies } from '@apollo/client';
import { BehaviorSubject, Subject } from 'rxjs';
import { createClient } from '../apollo/client';
import { refreshLogin } from '../apollo/send';
import type { Permission } from '../apollo/schema.generated';
import { ViewerDocument } from '../apollo/viewer.generated';
import { connect, type Connection, type ConnectionStatus, type SocketOptions } from './connection';
import { createRefetcher, type Refetch } from './refetcher';
import { createReplay } from './replay';
import {
  STREAM_PERMISSIONS,
  type Stream,
  type StreamEvent,
  type StreamName,
  type StreamTools,
} from './stream';

interface LiveClientOptions {
  transport: ApolloLink;
  socket: SocketOptions;
  features: readonly { streams?: readonly Stream[]; typePolicies?: TypePolicies }[];
}

interface Listener {
  viewerId: string;
  permissions: readonly Permission[];
  cursor: string;
}

/** One signed-in person's cache, and what keeps it fresh. Another person gets another. */
export interface LiveClient {
  client: ApolloClient;
  refetch: Refetch;
  /** Each event once, after the cache has it. */
  events: Subject<{ stream: StreamName; event: StreamEvent }>;
  status: BehaviorSubject<ConnectionStatus>;
  /** Applies an event as if the socket had delivered it. */
  receive: (stream: Stream, event: StreamEvent, viewerId: string) => void;
  listen: (listener: Listener) => Connection;
  isIdle: () => boolean;
  stop: () => void;
}

export function createLiveClient({ transport, socket, features }: LiveClientOptions): LiveClient {
  const streams = features.flatMap((feature) => feature.streams ?? []);
  const typePolicies = features.map((feature) => feature.typePolicies ?? {});
  const replay = createReplay();
  const client = createClient({ replayLink: replay.link, transport, typePolicies });
  const refetcher = createRefetcher(client);
  const events: LiveClient['events'] = new Subject();
  const status = new BehaviorSubject<ConnectionStatus>('connecting');

  function applyEvent(stream: Stream, event: StreamEvent, tools: StreamTools): void {
    if (event.__typename === 'Reset') {
      // A change of access is one reason for a Reset, and the menu follows the viewer's permissions.
      tools.refetch(['viewer']);
      return stream.reset?.(tools);
    }
    try {
      stream.apply?.(event, tools);
    } catch (error) {
      console.error(error);
      stream.reset?.(tools);
    }
  }

  function receive(stream: Stream, event: StreamEvent, viewerId: string): void {
    if (event.__typename === 'Synced') return;
    const tools = { client, cache: client.cache, refetch: refetcher.refetch, viewerId };
    replay.apply(() => applyEvent(stream, event, tools));
    events.next({ stream: stream.name, event });
  }

  async function beforeRetry(loginRefused: boolean): Promise<void> {
    if (loginRefused) await refreshLogin();
    // Renews an expired access cookie for the handshake, and notices a change of roles.
    await client.query({ query: ViewerDocument, fetchPolicy: 'network-only', context: { background: true } });
  }

  function listen({ viewerId, permissions, cursor }: Listener): Connection {
    return connect({
      socket,
      cursor,
      streams: streams
        .filter((stream) => permissions.includes(STREAM_PERMISSIONS[stream.name]))
        // Adds `__typename` throughout, so that an event's objects can be written to the cache.
        .map((stream) => ({ ...stream, document: client.cache.transformDocument(stream.document) })),
      onEvent: (stream, event) => receive(stream, event, viewerId),
      onStatus: (next) => status.next(next),
      beforeRetry,
    });
  }

  return {
    client,
    events,
    status,
    receive,
    listen,
    refetch: (fields, where) => replay.apply(() => refetcher.refetch(fields, where)),
    isIdle: refetcher.isIdle,
    stop: () => {
      refetcher.stop();
      client.stop();
    },
  };
}
