import { sql, type RawBuilder } from 'kysely';
import type { Actor } from '../../platform/access/permissions';
import type { Transaction } from '../../platform/actions/transaction';
import { violatedConstraint } from '../../platform/db/errors';
import { isAnyOf } from '../../platform/db/expressions';
import { resetStreams } from '../../platform/events/access';
import { badField, conflict, notFound } from '../../platform/refusals';
import { dayOf } from '../../platform/time';
import { syncBatchGroups } from '../chat/groups/batch-groups';
import { assertUnlocked } from '../school/period-lock';
import { assertCanServeAs, assertInOrder, assertNotArchived, assertWithinBatch } from './checks';
import { hasNotLeft, lockManagedBatch, lockManagedBatches } from './policy';
import { readEnrolment } from './queries';
import { MAX_BATCH_SIZE, type Batch, type Enrolment, type EnrolmentEdit, type NewEnrolments } from './shapes';

interface Place {
  batchId: string;
  studentId: string;
}

interface Stay {
  from: string;
  until: string | null;
}

type DatedPlace = Place & Stay;

/**
 * Enrols any number of students in any number of batches, with no statement for each student. Each joins
 * today, or on the batch's first day if that is later. Those already enrolled are left as they are.
 * Answers how many were enrolled.
 */
export async function enrolStudents(
  tx: Transaction,
  actor: Actor,
  places: readonly Place[],
): Promise<number> {
  const batches = await lockManagedBatches(tx, actor, [...new Set(places.map((place) => place.batchId))]);
  batches.forEach(assertNotArchived);
  const firstDays = new Map(batches.map((batch) => [batch.id, joiningDay(batch, tx.now)]));
  const dated = places.map((place) => ({ ...place, from: firstDays.get(place.batchId) ?? '', until: null }));
  const enrolled = await insertEnrolments(tx, dated);
  const joined = new Set(enrolled.map((place) => place.batchId));
  for (const [batchId, from] of firstDays) {
    if (joined.has(batchId)) await assertNoLockedMeetingChanges(tx, batchId, { from, until: null });
  }
  await followRoster(tx, enrolled);
  return enrolled.length;
}

export async function enrolInBatch(
  tx: Transaction,
  actor: Actor,
  batchId: string,
  { studentIds, ...days }: NewEnrolments,
): Promise<Batch> {
  const batch = await lockManagedBatch(tx, actor, batchId);
  assertNotArchived(batch);
  const from = days.from ?? joiningDay(batch, tx.now);
  const until = days.until ?? null;
  assertWithinBatch(batch, from, 'from');
  assertInOrder(from, until, 'until');

  const places = studentIds.map((studentId) => ({ batchId, studentId, from, until }));
  const enrolled = await insertEnrolments(tx, places);
  const skipped = studentIds.find((id) => !enrolled.some((place) => place.studentId === id));
  if (skipped) throw await alreadyEnrolled(tx, skipped);
  await assertNoLockedMeetingChanges(tx, batchId, { from, until });
  await followRoster(tx, enrolled);
  return batch;
}

export async function updateEnrolment(
  tx: Transaction,
  actor: Actor,
  id: string,
  edit: EnrolmentEdit,
): Promise<Enrolment> {
  const { batch, enrolment } = await lockEnrolment(tx, actor, id);
  const from = edit.from ?? enrolment.from;
  const until = edit.until === undefined ? enrolment.until : edit.until;
  if (from !== enrolment.from) assertWithinBatch(batch, from, 'from');
  assertInOrder(from, until, 'until');

  try {
    await tx.db
      .updateTable('enrolments')
      .set({ fromDate: from, untilDate: until })
      .where('id', '=', id)
      .execute();
  } catch (error) {
    if (violatedConstraint(error) !== 'enrolments_do_not_overlap') throw error;
    throw conflict(`${enrolment.student.name} has another enrolment in this batch on those days.`, 'from');
  }
  await assertRoomIn(tx, [batch.id]);
  await assertNoLockedMeetingChanges(tx, batch.id, enrolment, { from, until });
  await followRoster(tx, [{ batchId: batch.id, studentId: enrolment.student.id }]);
  return { ...enrolment, from, until };
}

/** For a mistake. A student who leaves gets a last day instead, and keeps their history. */
export async function deleteEnrolment(tx: Transaction, actor: Actor, id: string): Promise<Batch> {
  const { batch, enrolment } = await lockEnrolment(tx, actor, id);
  const { student } = enrolment;
  const attended = await tx.db
    .selectFrom('attendance')
    .innerJoin('summaries', 'summaries.id', 'attendance.summaryId')
    .innerJoin('meetings', 'meetings.id', 'summaries.meetingId')
    .select('meetings.id')
    .where('attendance.studentId', '=', student.id)
    .where('meetings.batchId', '=', batch.id)
    .where(isDuring(enrolment))
    .limit(1)
    .executeTakeFirst();
  if (attended) throw conflict(`${student.name} has attendance in this batch. Set their last day instead.`);

  await assertNoLockedMeetingChanges(tx, batch.id, enrolment);
  await tx.db.deleteFrom('enrolments').where('id', '=', id).execute();
  await followRoster(tx, [{ batchId: batch.id, studentId: student.id }]);
  return batch;
}

/** Skips each place that overlaps an enrolment, and answers the others. The batches must be locked. */
export async function insertEnrolments(tx: Transaction, places: readonly DatedPlace[]): Promise<Place[]> {
  const studentIds = [...new Set(places.map((place) => place.studentId))];
  await assertCanServeAs(tx.db, 'student', studentIds, 'studentIds');
  const { rows } = await sql<Place>`
    insert into enrolments (batch_id, student_id, from_date, until_date)
    select * from jsonb_to_recordset(${JSON.stringify(places)}::text::jsonb)
      as place ("batchId" uuid, "studentId" uuid, "from" date, until date)
    on conflict do nothing
    returning batch_id, student_id
  `.execute(tx.db);
  await assertRoomIn(tx, [...new Set(rows.map((row) => row.batchId))]);
  return rows;
}

function joiningDay({ startDate, endDate, timeZone }: Batch, now: string): string {
  const today = dayOf(now, timeZone);
  if (today < startDate) return startDate;
  return endDate && today > endDate ? endDate : today;
}

async function lockEnrolment(
  tx: Transaction,
  actor: Actor,
  id: string,
): Promise<{ batch: Batch; enrolment: Enrolment }> {
  const { batchId } = await tx.db
    .selectFrom('enrolments')
    .select('batchId')
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('enrolment'));
  const batch = await lockManagedBatch(tx, actor, batchId);
  assertNotArchived(batch);
  return { batch, enrolment: await readEnrolment(tx.db, { actor, now: tx.now }, id) };
}

/** Reports find a student's meetings by enrolment, so a stay may not gain or lose one in a locked period. */
async function assertNoLockedMeetingChanges(
  tx: Transaction,
  batchId: string,
  stay: Stay,
  other?: Stay,
): Promise<void> {
  const earliest = await tx.db
    .selectFrom('meetings')
    .select('startsAt')
    .where('batchId', '=', batchId)
    .where(isDuring(stay), '<>', other ? isDuring(other) : false)
    .orderBy('startsAt')
    .limit(1)
    .executeTakeFirst();
  if (earliest) await assertUnlocked(tx, [earliest.startsAt]);
}

function isDuring({ from, until }: Stay): RawBuilder<boolean> {
  return sql`(meetings.day <@ daterange(${from}::date, ${until}::date, '[]'))`;
}

async function assertRoomIn(tx: Transaction, batchIds: readonly string[]): Promise<void> {
  const full = await tx.db
    .selectFrom('batches')
    .innerJoin('enrolments', 'enrolments.batchId', 'batches.id')
    .select('batches.name')
    .where(isAnyOf('batches.id', batchIds))
    .where(hasNotLeft(tx.now))
    .groupBy('batches.id')
    .having(sql`count(distinct student_id)`, '>', MAX_BATCH_SIZE)
    .executeTakeFirst();
  if (full) throw badField('studentIds', `${full.name} would hold more than ${MAX_BATCH_SIZE} students.`);
}

async function alreadyEnrolled(tx: Transaction, studentId: string): Promise<Error> {
  const { name } = await tx.db
    .selectFrom('users')
    .select('name')
    .where('id', '=', studentId)
    .executeTakeFirstOrThrow();
  return conflict(`${name} is already in this batch on those days.`, 'studentIds');
}

async function followRoster(tx: Transaction, changed: readonly Place[]): Promise<void> {
  const studentIds = changed.map((place) => place.studentId);
  resetStreams(tx, studentIds, ['calendar', 'summary']);
  await syncBatchGroups(tx, [...new Set(changed.map((place) => place.batchId))]);
}
