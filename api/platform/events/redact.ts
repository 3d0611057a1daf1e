import { sql, type RawBuilder } from 'kysely';
import type { EventWriter } from './live-events';
import type { Stream } from './protocol';

// Events are replayed to those who reconnect, so what is edited or erased must change in the log too.

/** Changes the payloads of the events about some records. `subjectIds` is a list in SQL, such as a subquery. */
export async function rewritePayloads(
  tx: EventWriter,
  stream: Stream,
  subjectIds: RawBuilder<unknown>,
  payload: RawBuilder<unknown>,
): Promise<void> {
  await sql`
    update events set payload = ${payload} where stream = ${stream} and subject_id in (${subjectIds})
  `.execute(tx.db);
}

/** The log can have no holes, so an event that must go becomes a Reset. */
export async function replaceWithResets(
  tx: EventWriter,
  stream: Stream,
  subjectIds: RawBuilder<unknown>,
): Promise<void> {
  await sql`
    update events set type = 'Reset', payload = '{}', subject_id = null
    where stream = ${stream} and subject_id in (${subjectIds})
  `.execute(tx.db);
}

/** Replaces a person wherever a payload embeds them. */
export async function eraseFromEvents(
  tx: EventWriter,
  { id, newName }: { id: string; newName: string },
): Promise<void> {
  const events = await tx.db
    .selectFrom('events')
    .select(['position', 'payload'])
    .where(
      sql<boolean>`jsonb_path_exists(payload, '$.** ? (@.id == $id)', jsonb_build_object('id', ${id}::text))`,
    )
    .forUpdate()
    .execute();
  const anonymous = { id, name: newName, avatar: null, lastActivity: null };
  const redacted = JSON.stringify(events, (_key, value: { id?: unknown } | null) =>
    value?.id === id ? { ...value, ...anonymous } : value,
  );
  await sql`
    update events set payload = redacted.payload
    from jsonb_to_recordset(${redacted}::text::jsonb) as redacted (position bigint, payload jsonb)
    where events.position = redacted.position
  `.execute(tx.db);
}
