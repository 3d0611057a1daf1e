import { sql } from 'kysely';
import { msg } from '../../../languages/server';
import type { Actor } from '../../platform/access/permissions';
import type { Deletion } from '../../platform/actions/deletion';
import type { Transaction } from '../../platform/actions/transaction';
import { badField, conflict, forbidden, notFound } from '../../platform/refusals';
import { addDays, dayOf } from '../../platform/time';
import { lockBatches } from '../batches';
import { meetingsOfStudents } from '../classes';
import { PERIOD_COVERS_MEETING, periodIsNotOver } from './expressions';
import { handToPeriods } from './follow-timetable';
import { batchesCoordinated, reportsEverywhereFor } from './policy';
import { publishAbsences } from './publish';
import { readPeriod } from './queries';
import {
  lockMeetings,
  recordAbsences,
  removeAbsences,
  requireStudentReason,
  type Student,
} from './recording';
import type { AbsencePeriod, NewPeriod } from './shapes';

const MAX_DAYS = 92;
const MAX_DAYS_AHEAD = 366;
const MAX_OPEN_PERIODS = 20;

export async function reportPeriod(tx: Transaction, actor: Actor, input: NewPeriod): Promise<AbsencePeriod> {
  const batchIds = await batchesToReportIn(tx, actor, input);
  const student = await lockStudent(tx, input.studentId);
  const reason = requireStudentReason(input);
  assertDaysAreUsable(input, dayOf(tx.now, student.timeZone));
  await assertAddsSomething(tx, student, input, batchIds);

  const { id } = await tx.db
    .insertInto('absencePeriods')
    .values({
      studentId: student.id,
      fromDate: input.from,
      untilDate: input.until,
      timeZone: student.timeZone,
      batchIds,
      reasonId: reason.id,
      note: input.note,
      reportedBy: actor.id,
      reportedAt: tx.now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const meetings = await lockMeetings(
    tx,
    sql`starts_at > ${tx.now} and ${meetingsOfStudents([student.id])}
      and exists (select from absence_periods where id = ${id} and ${PERIOD_COVERS_MEETING})
      and not exists (select from absences where meeting_id = meetings.id and student_id = ${student.id})`,
  );
  await recordAbsences(tx, actor, meetings, { student, reason, note: input.note, periodId: id });
  if (meetings.length === 0) await publishAbsences(tx, [{ studentId: student.id }]);
  return readPeriod(tx.db, { actor, now: tx.now }, id);
}

/** The absences from meetings that have started stay on record. */
export async function withdrawPeriod(tx: Transaction, actor: Actor, id: string): Promise<Deletion> {
  const viewing = { actor, now: tx.now };
  const student = await lockStudent(tx, (await readPeriod(tx.db, viewing, id)).student.id);
  const { until, timeZone, canWithdraw } = await readPeriod(tx.db, viewing, id);
  if (until < dayOf(tx.now, timeZone)) {
    throw conflict(msg('These days are over, so they cannot be withdrawn.'));
  }
  if (!canWithdraw) {
    throw forbidden(
      msg("These days also concern another coordinator's batch. Withdraw your classes one by one."),
    );
  }

  const upcoming = sql<boolean>`absences.period_id = ${id} and meetings.starts_at > ${tx.now}`;
  await handToPeriods(tx, sql`${upcoming} and absence_periods.id <> ${id}`);
  const meetings = await lockMeetings(
    tx,
    sql`exists (select from absences where meeting_id = meetings.id and ${upcoming})`,
  );
  await tx.db.deleteFrom('absencePeriods').where('id', '=', id).execute();
  if (meetings.length === 0) await publishAbsences(tx, [{ studentId: student.id }]);
  return { id, deleted: true, message: await removeAbsences(tx, actor, student, meetings) };
}

/** Null is every batch, those that the student joins later included. */
async function batchesToReportIn(
  tx: Transaction,
  actor: Actor,
  { studentId, from }: NewPeriod,
): Promise<string[] | null> {
  if (reportsEverywhereFor(actor, studentId)) return null;
  const enrolments = await tx.db
    .selectFrom('enrolments')
    .select('batchId')
    .distinct()
    .where('studentId', '=', studentId)
    .where(
      sql<boolean>`coalesce(until_date, 'infinity') >= ${from} and batch_id in (${batchesCoordinated(actor)})`,
    )
    .execute();
  if (enrolments.length === 0) {
    throw forbidden(msg('Only the student, their guardian or their coordinator can report an absence.'));
  }
  return enrolments.map(({ batchId }) => batchId);
}

/** Locks their batches too, so that no meeting is booked into the days unnoticed. */
async function lockStudent(tx: Transaction, id: string): Promise<Student & { timeZone: string }> {
  const student = await tx.db
    .selectFrom('users')
    .select(['id', 'name', 'timeZone'])
    .where('id', '=', id)
    .where(sql<boolean>`'STUDENT' = any(roles)`)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => notFound(msg('student')));
  const enrolments = await tx.db
    .selectFrom('enrolments')
    .select('batchId')
    .where('studentId', '=', id)
    .execute();
  await lockBatches(
    tx,
    enrolments.map(({ batchId }) => batchId),
  );
  return student;
}

function assertDaysAreUsable({ from, until }: NewPeriod, today: string): void {
  if (until < from) throw badField('until', msg('The last day cannot be before the first.'));
  if (until < today) throw badField('until', msg('These days are over. Choose today or a later day.'));
  if (from > addDays(today, MAX_DAYS_AHEAD)) {
    throw badField('from', msg('Choose a day within the next year.'));
  }
  if (until >= addDays(from, MAX_DAYS)) {
    throw badField('until', msg('Report at most {limit} days at a time.', { limit: MAX_DAYS }));
  }
}

async function assertAddsSomething(
  tx: Transaction,
  student: Student,
  { from, until }: NewPeriod,
  batchIds: string[] | null,
): Promise<void> {
  const coversIt = sql<boolean>`from_date <= ${from} and until_date >= ${until}
    and (batch_ids is null or batch_ids @> ${batchIds}::uuid[])`;
  const open = await tx.db
    .selectFrom('absencePeriods')
    .select(coversIt.as('coversIt'))
    .where('studentId', '=', student.id)
    .where(periodIsNotOver(tx.now))
    .execute();
  if (open.some((period) => period.coversIt)) {
    throw conflict(
      msg('{student} is already reported absent on these days.', { student: student.name }),
      'from',
    );
  }
  if (open.length >= MAX_OPEN_PERIODS) {
    throw conflict(
      msg('A student can have {limit} ranges of days ahead. Withdraw one first.', {
        limit: MAX_OPEN_PERIODS,
      }),
    );
  }
}
