import type { SchemaStream } from '../rest/api.generated';

/** Signals are a stream that the api does not log. */
export type Stream = SchemaStream | 'signals';

/** The stream behind each field of Subscription. */
export const STREAMS: Record<string, Stream> = {
  chatEvents: 'chat',
  summaryEvents: 'summary',
  calendarEvents: 'calendar',
  recordEvents: 'record',
  notificationEvents: 'notification',
  chatSignals: 'signals',
};

/** A point in the api's event log. */
export interface LogPoint {
  cursor: string;
  position: number;
}

/** Signals are not logged, so they have no cursor or position. */
export interface LiveEvent extends Partial<LogPoint> {
  /** The GraphQL type's name. */
  type: string;
  payload: Record<string, unknown>;
}

export function marker(type: 'Synced' | 'Reset', { cursor, position }: LogPoint): LiveEvent & LogPoint {
  return { type, payload: {}, cursor, position };
}
