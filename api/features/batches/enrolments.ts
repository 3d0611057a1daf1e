import { sql } from 'kysely';
import { msg } from '../../../languages/server';
import type { Actor } from '../../platform/access/permissions';
import { announce, type Transaction } from '../../platform/actions/transaction';
import { violatedConstraint } from '../../platform/db/errors';
import { isAnyOf } from '../../platform/db/expressions';
import { resetStreams } from '../../platform/events/access';
import { badField, conflict, notFound } from '../../platform/refusals';
import { dayOf } from '../../platform/time';
import { lockAgainstLeaving } from '../accounts';
import { assertCanServeAs, assertInOrder, assertNotArchived, assertWithinBatch } from './checks';
import { hasNotLeft, type EnrolmentDates } from './enrolled';
import { lockManagedBatch, lockManagedBatches } from './policy';
import { readEnrolment } from './queries';
import { MAX_BATCH_SIZE, type Batch, type Enrolment, type EnrolmentEdit, type NewEnrolments } from './shapes';

export interface StudentInBatch {
  batchId: string;
  studentId: string;
}

/** A new enrolment has no `before`, and a deleted one has no `after`. */
export interface EnrolmentChange extends StudentInBatch {
  id: string;
  before?: EnrolmentDates;
  after?: EnrolmentDates;
}

/**
 * Enrols any number of students in any number of batches, with no statement for each student. Each joins
 * today, or on the batch's first day if that is later. Those already enrolled are left as they are.
 * Answers how many were enrolled.
 */
export async function enrolStudents(
  tx: Transaction,
  actor: Actor,
  wanted: readonly StudentInBatch[],
): Promise<number> {
  const batches = await lockManagedBatches(tx, actor, [
    ...new Set(wanted.map((enrolment) => enrolment.batchId)),
  ]);
  batches.forEach(assertNotArchived);
  const firstDays = new Map(batches.map((batch) => [batch.id, joiningDay(batch, tx.now)]));
  const dated = wanted.map((enrolment) => ({
    ...enrolment,
    from: firstDays.get(enrolment.batchId) ?? '',
    until: null,
  }));
  const enrolled = await insertEnrolments(tx, dated);
  await followRoster(tx, actor, enrolled);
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

  const wanted = studentIds.map((studentId) => ({ batchId, studentId, from, until }));
  const enrolled = await insertEnrolments(tx, wanted);
  const skipped = studentIds.find((id) => !enrolled.some((enrolment) => enrolment.studentId === id));
  if (skipped) throw await alreadyEnrolled(tx, skipped);
  await followRoster(tx, actor, enrolled);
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
  const staysLonger = enrolment.until !== null && (until === null || until > enrolment.until);
  if (staysLonger && (until === null || until > dayOf(tx.now, batch.timeZone))) {
    await assertCanBeEnrolled(tx, [enrolment.student.id], 'until');
  }

  try {
    await tx.db
      .updateTable('enrolments')
      .set({ fromDate: from, untilDate: until })
      .where('id', '=', id)
      .execute();
  } catch (error) {
    if (violatedConstraint(error) !== 'enrolments_do_not_overlap') throw error;
    throw conflict(
      msg('{name} has another enrolment in this batch on those days.', { name: enrolment.student.name }),
      'from',
    );
  }
  await assertRoomIn(tx, [batch.id]);
  const change = { before: enrolment, after: { from, until } };
  await followRoster(tx, actor, [{ id, batchId: batch.id, studentId: enrolment.student.id, ...change }]);
  return { ...enrolment, from, until };
}

/** For a mistake. A student who leaves gets a last day instead, and keeps their history. */
export async function deleteEnrolment(tx: Transaction, actor: Actor, id: string): Promise<Batch> {
  const { batch, enrolment } = await lockEnrolment(tx, actor, id);
  await tx.db.deleteFrom('enrolments').where('id', '=', id).execute();
  await followRoster(tx, actor, [
    { id, batchId: batch.id, studentId: enrolment.student.id, before: enrolment },
  ]);
  return batch;
}

/** Skips each that overlaps an existing enrolment, and answers the others. The batches must be locked. */
export async function insertEnrolments(
  tx: Transaction,
  wanted: readonly (StudentInBatch & EnrolmentDates)[],
): Promise<EnrolmentChange[]> {
  const studentIds = [...new Set(wanted.map((enrolment) => enrolment.studentId))];
  await assertCanBeEnrolled(tx, studentIds, 'studentIds');
  const { rows } = await sql<EnrolmentChange>`
    insert into enrolments (batch_id, student_id, from_date, until_date)
    select * from jsonb_to_recordset(${JSON.stringify(wanted)}::text::jsonb)
      as enrolment ("batchId" uuid, "studentId" uuid, "from" date, until date)
    on conflict do nothing
    returning id, batch_id, student_id, json_build_object('from', from_date, 'until', until_date) as after
  `.execute(tx.db);
  await assertRoomIn(tx, [...new Set(rows.map((row) => row.batchId))]);
  return rows;
}

async function assertCanBeEnrolled(
  tx: Transaction,
  studentIds: readonly string[],
  field: string,
): Promise<void> {
  await lockAgainstLeaving(tx, studentIds);
  await assertCanServeAs(tx.db, 'student', studentIds, field);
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
    .executeTakeFirstOrThrow(() => notFound(msg('enrolment')));
  const batch = await lockManagedBatch(tx, actor, batchId);
  assertNotArchived(batch);
  return { batch, enrolment: await readEnrolment(tx.db, { actor, now: tx.now }, id) };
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
  if (full) {
    throw badField(
      'studentIds',
      msg('{name} would hold more than {limit} students.', { name: full.name, limit: MAX_BATCH_SIZE }),
    );
  }
}

async function alreadyEnrolled(tx: Transaction, studentId: string): Promise<Error> {
  const { name } = await tx.db
    .selectFrom('users')
    .select('name')
    .where('id', '=', studentId)
    .executeTakeFirstOrThrow();
  return conflict(msg('{name} is already in this batch on those days.', { name }), 'studentIds');
}

export async function followRoster(
  tx: Transaction,
  actor: Actor,
  changes: readonly EnrolmentChange[],
): Promise<void> {
  const studentIds = changes.map((change) => change.studentId);
  resetStreams(tx, studentIds, ['calendar', 'summary']);
  await announce(tx, 'RosterChanged', {
    actor,
    batchIds: [...new Set(changes.map((change) => change.batchId))],
    changes,
  });
}
