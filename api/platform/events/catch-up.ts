import { sql } from 'kysely';
import { may, type Actor, type Permission } from '../access/permissions';
import type { Db } from '../db/database';
import { forbidden } from '../refusals';
import { DAY, shift } from '../time';
import { cursorAt, readHead, resumablePosition } from './cursor';
import type { CatchUp, Stream } from './protocol';

export const REPLAY_WINDOW_MS = DAY;
const MAX_REPLAYED_EVENTS = 1000;

const STREAM_PERMISSIONS: Record<Stream, Permission> = {
  chat: 'CHAT',
  summary: 'SUMMARY_EVENTS',
  calendar: 'TIMETABLE_SEE',
  record: 'SCHOOL_MEMBER',
  notification: 'SCHOOL_MEMBER',
};

/** What the actor missed on one stream since `after`, or word that it cannot be replayed. */
export async function catchUp(
  db: Db,
  now: string,
  actor: Actor,
  { stream, after }: { stream: Stream; after?: string },
): Promise<CatchUp> {
  if (!may(actor, STREAM_PERMISSIONS[stream])) throw forbidden();

  const head = await readHead(db);
  const nothingMissed: CatchUp = { ...cursorAt(head, head.position), reset: false, events: [] };
  const reset: CatchUp = { ...nothingMissed, reset: true };
  if (after === undefined) return nothingMissed;

  const position = resumablePosition(head, after);
  if (position === undefined) return reset;
  if (position === head.position) return nothingMissed;

  const missed = await db
    .selectFrom('events')
    .leftJoin('audiences', 'audiences.id', 'events.audienceId')
    .select(['position', 'type', 'payload', 'createdAt'])
    .where('position', '>', position)
    .where('position', '<=', head.position)
    .where('stream', '=', stream)
    .where(sql<boolean>`${actor.id}::uuid = any(coalesce(events.user_ids, audiences.user_ids))`)
    .orderBy('position')
    .limit(MAX_REPLAYED_EVENTS + 1)
    .execute();

  const oldestAllowed = shift(now, -REPLAY_WINDOW_MS);
  const replayable =
    missed.length <= MAX_REPLAYED_EVENTS &&
    missed.every((event) => event.type !== 'Reset' && event.createdAt >= oldestAllowed) &&
    // Pruning may have passed the cursor since the head was read.
    (await readHead(db)).prunedThrough <= position;
  if (!replayable) return reset;

  const events = missed.map(({ type, payload, ...event }) => ({
    ...cursorAt(head, event.position),
    type,
    payload,
  }));
  return { ...nothingMissed, events };
}
