import { sql } from 'kysely';
import type { Db } from '../db/database';
import type { NewEvent } from './live-events';

export const EVENTS_CHANNEL = 'classwire_events';

/**
 * Must be the last statement before COMMIT. The counter's row lock is held until then, so positions
 * become visible in order and no reader can skip one, as a reader of a sequence would.
 */
export async function appendEvents(db: Db, now: string, events: readonly NewEvent[]): Promise<void> {
  if (events.length === 0) return;
  const rows = events.map(({ stream, type, payload, audience, subjectId }, index) => ({
    ordinal: index + 1,
    stream,
    type,
    payload,
    user_ids: 'sharedId' in audience ? null : [...new Set(audience)],
    audience_id: 'sharedId' in audience ? audience.sharedId : null,
    subject_id: subjectId,
  }));
  await sql`
    with counter as (
      update event_counter set position = position + ${rows.length}::int
      returning position - ${rows.length}::int as previous, pg_notify(${EVENTS_CHANNEL}, '')
    )
    insert into events (position, stream, type, payload, user_ids, audience_id, subject_id, created_at)
    select previous + ordinal, stream, type, payload, user_ids, audience_id, subject_id, ${now}::timestamptz
    from counter, jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb) as event (
      ordinal int, stream text, type text, payload jsonb, user_ids uuid[], audience_id uuid, subject_id uuid
    )
  `.execute(db);
}
