import type { SchemaStream } from '../rest/api.generated';

/** Signals are a stream that the api does not log. */
export type Stream = SchemaStream | 'signals';

/** The stream behind each field of Subscription. */
export const STREAMS: Record<string, Stream> = {
  chatEvents: 'chat',
  summaryEvents: 'summary',
  calendarEvents: 'calendar',
  recordEvents: 'record',
  chatSignals: 'signals',
};

/** A place in the api's event log. */
export interface Place {
  cursor: string;
  position: number;
}

/** A signal has no place. */
export interface LiveEvent extends Partial<Place> {
  /** The GraphQL type's name. */
  type: string;
  payload: Record<string, unknown>;
}

export function marker(type: 'Synced' | 'Reset', { cursor, position }: Place): LiveEvent & Place {
  return { type, payload: {}, cursor, position };
}
