import { sql } from 'kysely';
import { may, type Actor, type Permission } from '../access/permissions';
import type { Db } from '../db/database';
import { inGroups } from '../in-groups';
import { forbidden } from '../refusals';
import { DAY, shift } from '../time';
import { cursorAt, readHead, resumablePosition, type LogHead } from './cursor';
import type { CatchUp, Stream } from './protocol';

export const REPLAY_WINDOW_MS = DAY;
const MAX_REPLAYED_EVENTS = 1000;
/** Each may search a day's events, and on the embedded engine everyone else waits for that. */
const CATCH_UPS_AT_ONCE = 16;

const STREAM_PERMISSIONS: Record<Stream, Permission> = {
  chat: 'CHAT',
  summary: 'SUMMARY_EVENTS',
  calendar: 'TIMETABLE_SEE',
  record: 'SCHOOL_MEMBER',
  notification: 'SCHOOL_MEMBER',
};

interface Question {
  actor: Actor;
  stream: Stream;
  after?: string;
  now: string;
}

interface Gap {
  userId: string;
  stream: Stream;
  /** Undefined where there is nothing to read: no cursor was given, or it cannot be resumed. */
  position: number | undefined;
}

type MissedEvent = CatchUp['events'][number] & { createdAt: string };

/** Gives a function that finds what someone missed on one stream since `after`, or that it cannot be replayed. */
export function catchUps(db: Db): (question: Question) => Promise<CatchUp> {
  const ask = inGroups(CATCH_UPS_AT_ONCE, (questions: readonly Question[]) => answerAll(db, questions));
  return async (question) => {
    if (!may(question.actor, STREAM_PERMISSIONS[question.stream])) throw forbidden();
    return ask(question);
  };
}

async function answerAll(db: Db, questions: readonly Question[]): Promise<CatchUp[]> {
  const head = await readHead(db);
  const gaps = questions.map(({ actor, stream, after }) => ({
    userId: actor.id,
    stream,
    position: after === undefined ? head.position : resumablePosition(head, after),
  }));
  const isAnyBehind = gaps.some(({ position }) => position !== undefined && position < head.position);
  const missedByGap = isAnyBehind ? await readMissed(db, head, gaps) : [];
  // Pruning may have passed a cursor since the head was read.
  const { prunedThrough } = isAnyBehind ? await readHead(db) : head;

  return questions.map(({ now }, index) => {
    const position = gaps[index]?.position;
    const missed = missedByGap[index] ?? [];
    const oldestAllowed = shift(now, -REPLAY_WINDOW_MS);
    const replayable =
      position !== undefined &&
      (position >= prunedThrough || position === head.position) &&
      missed.length <= MAX_REPLAYED_EVENTS &&
      missed.every((event) => event.type !== 'Reset' && event.createdAt >= oldestAllowed);
    const events = replayable
      ? missed.map(({ cursor, position, type, payload }) => ({ cursor, position, type, payload }))
      : [];
    return { ...cursorAt(head, head.position), reset: !replayable, events };
  });
}

/** The events of each gap. One that several people missed is read once. */
async function readMissed(db: Db, head: LogHead, gaps: readonly Gap[]): Promise<MissedEvent[][]> {
  const { rows } = await sql<Omit<MissedEvent, 'cursor'> & { ordinals: number[] }>`
    select position, type, payload, created_at, ordinals
    from (
      select missed.position, array_agg(gap.ordinal) as ordinals
      from unnest(
        ${gaps.map(({ userId }) => userId)}::uuid[],
        ${gaps.map(({ stream }) => stream)}::text[],
        ${gaps.map(({ position }) => position ?? head.position)}::bigint[]
      ) with ordinality as gap (user_id, stream, position, ordinal)
      cross join lateral (
        select events.position from events left join audiences on audiences.id = events.audience_id
        where events.position > gap.position and events.position <= ${head.position} and events.stream = gap.stream
          and gap.user_id = any(coalesce(events.user_ids, audiences.user_ids))
        order by events.position
        limit ${MAX_REPLAYED_EVENTS + 1}
      ) as missed
      group by missed.position
    ) as wanted join events using (position)
    order by position
  `.execute(db);

  const missedByGap = gaps.map((): MissedEvent[] => []);
  for (const { ordinals, ...row } of rows) {
    const event = { ...row, ...cursorAt(head, row.position) };
    for (const ordinal of ordinals) missedByGap[ordinal - 1]?.push(event);
  }
  return missedByGap;
}
