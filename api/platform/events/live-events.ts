import type { Db } from '../db/database';
import type { Stream } from './protocol';

/**
 * What can be sent to subscribers, by the name of its GraphQL type. Each feature adds its own in its `live-events.ts`.
 * A payload is the same for the whole audience, and complete: delivery reads nothing else.
 */
export interface LiveEvents {
  Reset: { stream: Stream; payload: Record<string, never> };
  RecordsChanged: { stream: 'record'; payload: { kind: string; ids: readonly string[] } };
  Revocation: { stream: 'access'; payload: { credentialIds: readonly string[] } };
}

/** User ids, or a shared audience: a large group's members are stored once, not with each message. */
export type Audience = readonly string[] | { sharedId: string };

export type NewEvent = {
  [Type in keyof LiveEvents]: LiveEvents[Type] & {
    type: Type;
    audience: Audience;
    /** The record that the payload quotes, so that it can be found and redacted. */
    subjectId?: string;
  };
}[keyof LiveEvents];

/** The part of a transaction that the event log needs. */
export interface EventWriter {
  readonly db: Db;
  readonly now: string;
  emit(event: NewEvent): void;
}
