import { sql } from 'kysely';
import type { Db } from '../db/database';

/** The extent of the log. A restore changes the epoch, which turns away every earlier cursor. */
export interface LogHead {
  epoch: string;
  position: number;
  prunedThrough: number;
}

export function readHead(db: Db): Promise<LogHead> {
  return db
    .selectFrom('eventCounter')
    .select(['epoch', 'position', 'prunedThrough'])
    .executeTakeFirstOrThrow();
}

export function cursorAt({ epoch }: LogHead, position: number): { cursor: string; position: number } {
  return { cursor: `${epoch}.${position}`, position };
}

/** The cursor's position, if the log still holds everything that followed it. */
export function resumablePosition(head: LogHead, cursor: string): number | undefined {
  const match = /^(?<epoch>[^.]+)\.(?<position>\d{1,15})$/.exec(cursor);
  if (match?.groups?.epoch !== head.epoch) return undefined;
  const position = Number(match.groups.position);
  return position >= head.prunedThrough && position <= head.position ? position : undefined;
}

export async function startNewEpoch(db: Db): Promise<void> {
  await sql`update event_counter set epoch = default`.execute(db);
}
