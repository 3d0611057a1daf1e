import type { ApolloCache, ApolloClient, DocumentNode, TypedDocumentNode } from '@apollo/client';
import type { Permission } from '../apollo/schema.generated';
import type { Refetch } from './refetcher';

export const STREAM_PERMISSIONS = {
  chatEvents: 'CHAT',
  chatSignals: 'CHAT',
  summaryEvents: 'SUMMARY_EVENTS',
  calendarEvents: 'TIMETABLE_SEE',
  recordEvents: 'SCHOOL_MEMBER',
  notificationEvents: 'SCHOOL_MEMBER',
} as const satisfies Record<string, Permission>;

export type StreamName = keyof typeof STREAM_PERMISSIONS;

export interface StreamEvent {
  __typename: string;
  cursor?: string;
}

export interface StreamTools {
  client: ApolloClient;
  cache: ApolloCache;
  refetch: Refetch;
  viewerId: string;
}

export interface Stream<Event extends StreamEvent = StreamEvent> {
  name: StreamName;
  document: DocumentNode;
  /** Brings the cache up to date. It may see an event twice, or after newer data, and must then do no harm. */
  apply?(event: Event, tools: StreamTools): void;
  /** Events were missed: whatever this stream keeps fresh must be read again. */
  reset?(tools: StreamTools): void;
}

type LoggedName = Exclude<StreamName, 'chatSignals'>;

/** The document takes `$after`, and selects `__typename` and `... on LiveEvent { cursor }`. */
export function defineStream<
  Name extends LoggedName,
  Data extends Record<Name, Required<StreamEvent>>,
>(stream: {
  name: Name;
  document: TypedDocumentNode<Data, { after?: string | null }>;
  apply: (event: Data[Name], tools: StreamTools) => void;
  reset: (tools: StreamTools) => void;
}): Stream<Data[Name]> {
  return stream;
}

/** Signals have no cursor and are never replayed. Components read them with `useStreamEvents`. */
export function defineSignals<Data extends Record<'chatSignals', StreamEvent>>(
  document: TypedDocumentNode<Data, Record<string, never>>,
): Stream<Data['chatSignals']> {
  return { name: 'chatSignals', document };
}
