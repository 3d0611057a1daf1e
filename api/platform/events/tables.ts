import type { Generated, JSONColumnType } from 'kysely';
import type { Stream } from './protocol';

declare module '../db/tables' {
  interface Tables {
    eventCounter: { id: Generated<boolean>; epoch: string; position: number; prunedThrough: number };
    audiences: { id: Generated<string>; userIds: string[]; retiredAt: string | null };
    events: {
      position: number;
      stream: Stream | 'access';
      type: string;
      payload: JSONColumnType<Record<string, unknown>>;
      userIds: string[] | null;
      audienceId: string | null;
      subjectId: string | null;
      createdAt: string;
    };
  }
}
