import { sql, type RawBuilder } from 'kysely';
import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { ENROLLED_ON_THE_DAY } from '../batches';
import { PERIOD_COVERS_MEETING } from './expressions';
import { publishAbsences, type ChangedAbsence } from './publish';

/** For a row of `absences`, joined to `meetings`. */
const IS_NOT_ENROLLED = sql<boolean>`not exists (
  select from enrolments where enrolments.student_id = absences.student_id and ${ENROLLED_ON_THE_DAY}
)`;

/**
 * An absence is about a day. It stays with a meeting that moves within the student's day, and ends when the meeting
 * moves to a day on which they are not away. A meeting that arrives on such a day gets one, but is not cancelled:
 * that would undo what the staff have just done.
 */
export async function syncAbsencesOfChanged(
  tx: Transaction,
  { actor, changes }: Facts['MeetingsChanged'],
): Promise<void> {
  const placed = changes.flatMap(({ before, after }) =>
    after && after.startsAt !== before?.startsAt ? { id: after.id, previous: before?.startsAt ?? null } : [],
  );
  const restoredIds = changes.flatMap(({ before, after }) =>
    before?.status === 'CANCELLED' && after && after.status !== 'CANCELLED' ? after.id : [],
  );
  const changed: ChangedAbsence[] = [];

  // Whoever restores a meeting that an absence emptied expects its student after all.
  if (restoredIds.length > 0) {
    changed.push(
      ...(await dropAbsences(tx, sql`${isAnyOf('meetings.id', restoredIds)} and cancelled_meeting`)),
    );
  }

  const movedIds = placed.filter(({ previous }) => previous).map(({ id }) => id);
  const isOnNewDay = (timeZone: RawBuilder<unknown>): RawBuilder<boolean> => sql`exists (
    select from jsonb_to_recordset(${JSON.stringify(placed)}::text::jsonb) as placed (id uuid, previous timestamptz)
    where placed.id = meetings.id
      and (placed.previous at time zone ${timeZone})::date is distinct from (meetings.starts_at at time zone ${timeZone})::date
  )`;
  if (movedIds.length > 0) {
    const moved = isAnyOf('meetings.id', movedIds);
    const leftItsDay = isOnNewDay(sql`(select time_zone from users where users.id = absences.student_id)`);
    const isAway = sql`exists (
      select from absence_periods where absence_periods.student_id = absences.student_id and ${PERIOD_COVERS_MEETING}
    )`;
    changed.push(
      ...(await dropAbsences(
        tx,
        sql`${moved} and (${IS_NOT_ENROLLED} or (${leftItsDay} and not ${isAway}))`,
      )),
    );
    await handToPeriods(tx, sql`${moved} and ${leftItsDay}`);
    changed.push(...(await forgiveLateness(tx, moved, actor.school.noticeHours)));
  }

  if (placed.length > 0) {
    const ids = placed.map(({ id }) => id);
    const arrived = sql<boolean>`${isAnyOf('meetings.id', ids)} and ${isOnNewDay(sql`absence_periods.time_zone`)}`;
    changed.push(...(await addFromPeriods(tx, arrived)));
  }
  await publishAbsences(tx, changed);
}

/** A student has absences only from their own meetings, and their days away reach a batch that they join. */
export async function syncAbsencesOfEnrolled(
  tx: Transaction,
  { changes }: Facts['RosterChanged'],
): Promise<void> {
  const studentIds = changes.map((change) => change.studentId);
  const dropped = await dropAbsences(
    tx,
    sql`${isAnyOf('absences.studentId', studentIds)} and ${IS_NOT_ENROLLED}`,
  );

  const rows = changes.map(({ studentId, batchId, before }) => ({
    student: studentId,
    batch: batchId,
    from: before?.from,
    until: before?.until,
  }));
  const newlyTheirs = sql<boolean>`exists (
    select from jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb)
      as was (student uuid, batch uuid, "from" date, until date)
    where was.student = enrolments.student_id and was.batch = enrolments.batch_id
      and (was."from" is null or not meetings.day <@ daterange(was."from", was.until, '[]'))
  )`;
  const added = await addFromPeriods(
    tx,
    sql`${isAnyOf('absencePeriods.studentId', studentIds)} and ${newlyTheirs}`,
  );
  await publishAbsences(tx, [...dropped, ...added]);
}

/** Makes absences part of a period that covers them. The condition sees `absences`, `meetings` and `absence_periods`. */
export async function handToPeriods(tx: Transaction, condition: RawBuilder<boolean>): Promise<void> {
  await sql`
    update absences set period_id = absence_periods.id from meetings, absence_periods
    where meetings.id = absences.meeting_id and absence_periods.student_id = absences.student_id
      and ${PERIOD_COVERS_MEETING} and ${condition}
  `.execute(tx.db);
}

async function dropAbsences(tx: Transaction, condition: RawBuilder<boolean>): Promise<ChangedAbsence[]> {
  const { rows } = await sql<ChangedAbsence>`
    delete from absences using meetings where meetings.id = absences.meeting_id and ${condition}
    returning absences.student_id, absences.meeting_id
  `.execute(tx.db);
  return rows;
}

/** A move can give a late report its notice after all, but never takes notice away. */
async function forgiveLateness(
  tx: Transaction,
  moved: RawBuilder<boolean>,
  noticeHours: number,
): Promise<ChangedAbsence[]> {
  const { rows } = await sql<ChangedAbsence>`
    update absences set late = false from meetings
    where meetings.id = absences.meeting_id and ${moved} and late
      and reported_at <= meetings.starts_at - make_interval(hours => ${noticeHours}::int)
    returning absences.student_id, absences.meeting_id
  `.execute(tx.db);
  return rows;
}

/** These are never late: the family spoke before the meeting was theirs on that day. */
async function addFromPeriods(tx: Transaction, condition: RawBuilder<boolean>): Promise<ChangedAbsence[]> {
  const { rows } = await sql<ChangedAbsence>`
    insert into absences (meeting_id, student_id, period_id, reason_id, note, late, reported_by, reported_at)
    select meetings.id, absence_periods.student_id, absence_periods.id, absence_periods.reason_id,
      absence_periods.note, false, absence_periods.reported_by, absence_periods.reported_at
    from absence_periods
    join enrolments on enrolments.student_id = absence_periods.student_id
    join meetings on ${ENROLLED_ON_THE_DAY} and ${PERIOD_COVERS_MEETING}
    where meetings.starts_at > ${tx.now} and ${condition}
    order by absence_periods.reported_at
    on conflict do nothing
    returning student_id, meeting_id
  `.execute(tx.db);
  return rows;
}
