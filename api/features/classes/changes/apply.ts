import { sql, type RawBuilder } from 'kysely';
import { joined, msg, type Text } from '../../../../languages/server';
import type { Actor } from '../../../platform/access/permissions';
import { announce, type Transaction } from '../../../platform/actions/transaction';
import { isAnyOf } from '../../../platform/db/expressions';
import { conflict } from '../../../platform/refusals';
import { lockTeachers } from '../../availability';
import { WRITABLE } from '../../lookups';
import { assertUnlocked } from '../../school';
import type { MeetingRow } from '../tables';
import { participantAudiences } from './audiences';
import { latest, sidesOf, type Change } from './change';
import { findTeacherClashes, newBookings, teacherIdsOf } from './clashes';
import { findLeaveClashes } from './leave-clashes';
import type { Notice } from './notice';

export interface BookingRules {
  /** A series is not refused for its teacher's leave: those meetings are booked, and need cover. */
  mayNeedCover?: boolean;
}

/**
 * The one way in which the timetable changes: checks the rules that hold for every meeting, writes, and
 * announces it. The batches and the existing meetings must be locked.
 */
export async function applyChanges(
  tx: Transaction,
  actor: Actor,
  planned: readonly Change[],
  notice?: Notice,
  { mayNeedCover = false }: BookingRules = {},
): Promise<void> {
  if (planned.length === 0) return;
  const changes = planned.map(withNextVersion);
  const idsOf = (some: readonly Change[]): string[] => some.map((change) => latest(change).id);
  const removedIds = idsOf(changes.filter(({ after }) => !after));

  const starts = changes.flatMap(sidesOf).map((meeting) => meeting.startsAt);
  await assertUnlocked(tx, starts);
  await assertNoneSubmitted(tx, idsOf(changes.filter(({ before }) => before)));
  await assertTeachersAreFree(tx, actor, changes);
  if (!mayNeedCover) refuseFor(await findLeaveClashes(tx.db, actor, changes));

  if (removedIds.length > 0) {
    await announce(tx, 'MeetingsRemoving', { meetingIds: removedIds });
    await tx.db.deleteFrom('meetings').where(isAnyOf('id', removedIds)).execute();
  }
  await updateMeetings(
    tx,
    changes.flatMap(({ before, after }) => (before && after ? after : [])),
  );
  await insertMeetings(
    tx,
    changes.flatMap(({ before, after }) => (!before && after ? after : [])),
  );

  const batchIds = [...new Set(changes.map((change) => latest(change).batchId))];
  const audiences = await participantAudiences(tx.db, changes);
  await announce(tx, 'MeetingsChanged', { actor, batchIds, changes, audiences, notice });
}

/** A summary that was rejected or sent back is in its teacher's hands again, and is no obstacle. */
export async function assertNoneSubmitted(tx: Transaction, meetingIds: readonly string[]): Promise<void> {
  const submitted = await tx.db
    .selectFrom('summaries')
    .select('id')
    .where(isAnyOf('meetingId', meetingIds))
    .where('status', 'not in', WRITABLE)
    .limit(1)
    .executeTakeFirst();
  if (submitted) throw conflict(msg('This meeting cannot change, because its summary has been submitted.'));
}

function withNextVersion(change: Change): Change {
  const { before, after } = change;
  return before && after ? { before, after: { ...after, version: before.version + 1 } } : change;
}

/**
 * The table's constraint has the last word, but cannot name the other meeting. A lock for each teacher
 * means that the loser of two simultaneous bookings sees the winner's here, as it does leave just approved.
 */
async function assertTeachersAreFree(
  tx: Transaction,
  actor: Actor,
  changes: readonly Change[],
): Promise<void> {
  await lockTeachers(tx, teacherIdsOf(newBookings(changes)));
  refuseFor(await findTeacherClashes(tx.db, actor, changes));
}

function refuseFor(clashes: ReadonlyMap<string, Text>): void {
  const [first, ...others] = clashes.values();
  if (!first) return;
  const more = msg('{count, plural, one {# more date clashes} other {# more dates clash}}.', {
    count: others.length,
  });
  throw conflict(joined([first, others.length > 0 && more], ' '));
}

async function updateMeetings(tx: Transaction, meetings: readonly MeetingRow[]): Promise<void> {
  if (meetings.length === 0) return;
  const columns = sql.raw(
    `teacher_id, starts_at, ends_at, original_start, day, slot_day, status, reason_id, note,
    move_reason_id, move_note, cancelled_at, holiday_id, changed_alone, substitute, version`,
  );
  await sql`
    update meetings set (${columns}) = (select ${columns} from (select next.*) as latest)
    from ${asTable(meetings)} as next where next.id = meetings.id
  `.execute(tx.db);
}

async function insertMeetings(tx: Transaction, meetings: readonly MeetingRow[]): Promise<void> {
  if (meetings.length === 0) return;
  // One that was modelled on another meeting must not start with the state of that one's summary.
  const fresh = meetings.map((meeting) => ({ ...meeting, openSummary: null }));
  await sql`insert into meetings select * from ${asTable(fresh)}`.execute(tx.db);
}

/** One parameter for any number of rows. Nulls are left out, which halves the text and reads the same. */
function asTable(meetings: readonly MeetingRow[]): RawBuilder<unknown> {
  const snakeCase = (key: string): string => key.replaceAll(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  const keys = [...new Set(meetings.flatMap(Object.keys))] as (keyof MeetingRow)[];
  const columns = keys.map((key) => [snakeCase(key), key] as const);
  const rows = meetings.map((meeting) =>
    Object.fromEntries(columns.map(([column, key]) => [column, meeting[key] ?? undefined])),
  );
  return sql`jsonb_populate_recordset(null::meetings, ${JSON.stringify(rows)}::text::jsonb)`;
}
