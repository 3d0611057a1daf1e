import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { msg } from '../../../languages/server';
import type { Db } from '../../platform/db/database';
import { isAnyOf } from '../../platform/db/expressions';
import { readPage, type Page } from '../../platform/db/paging';
import type { Tables } from '../../platform/db/tables';
import { notFound } from '../../platform/refusals';
import { MAX_PAGE_SIZE } from '../../platform/shapes';
import { personAt, type Person } from '../accounts';
import type { Viewing } from '../batches';
import { REASONS, type Reason } from '../lookups';
import { ABSENCE_MATTERS, periodIsNotOver } from './expressions';
import { absencesInReach, periodsInReach, periodsToWithdraw } from './policy';
import type { Absence, AbsencePeriod, AbsenceQuery } from './shapes';

export function readAbsence(db: Db, viewing: Viewing, id: string): Promise<Absence> {
  return selectAbsences(db, viewing)
    .where('absences.id', '=', id)
    .executeTakeFirstOrThrow(() => notFound(msg('absence')));
}

export function readAbsencesOfMeetings(db: Db, viewing: Viewing, ids: readonly string[]): Promise<Absence[]> {
  return selectAbsences(db, viewing)
    .where(isAnyOf('absences.meetingId', ids))
    .orderBy('absences.reportedAt')
    .orderBy('absences.id')
    .execute();
}

/** Upcoming ones come soonest first, and any other list latest first. */
export function listAbsences(db: Db, viewing: Viewing, query: AbsenceQuery): Promise<Page<Absence>> {
  const { studentId, upcoming } = query;
  let absences = selectAbsences(db, viewing).where(ABSENCE_MATTERS);
  if (studentId) absences = absences.where('absences.studentId', '=', studentId);
  if (upcoming !== undefined) {
    absences = absences.where('meetings.endsAt', upcoming ? '>' : '<=', viewing.now);
  }
  return readPage(absences, { by: ['meetings.startsAt', 'absences.id'], descending: !upcoming }, query);
}

export function readPeriod(db: Db, viewing: Viewing, id: string): Promise<AbsencePeriod> {
  return selectPeriods(db, viewing)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound(msg('absence')));
}

/** Those that are not over, soonest first. */
export function listPeriods(db: Db, viewing: Viewing, studentId?: string): Promise<AbsencePeriod[]> {
  let periods = selectPeriods(db, viewing).where(periodIsNotOver(viewing.now));
  if (studentId) periods = periods.where('studentId', '=', studentId);
  return periods.orderBy('fromDate').orderBy('id').limit(MAX_PAGE_SIZE).execute();
}

function selectAbsences(
  db: Db,
  { actor, now }: Viewing,
): SelectQueryBuilder<Tables, 'absences' | 'meetings', Absence> {
  const canWithdraw = sql<boolean>`(meetings.starts_at > ${now} and ${absencesInReach(actor, 'ABSENCE_REPORT')})`;
  return db
    .selectFrom('absences')
    .innerJoin('meetings', 'meetings.id', 'absences.meetingId')
    .select(['absences.id', 'meetingId', 'absences.note', 'late', 'cancelledMeeting', 'reportedAt'])
    .select([
      personAt('absences.studentId').as('student'),
      personAt<Person | null>('absences.reportedBy').as('reportedBy'),
      reasonAt('absences.reasonId').as('reason'),
      canWithdraw.as('canWithdraw'),
    ])
    .where(absencesInReach(actor, 'ABSENCE_READ'));
}

function selectPeriods(
  db: Db,
  { actor, now }: Viewing,
): SelectQueryBuilder<Tables, 'absencePeriods', AbsencePeriod> {
  const meetingCount = sql<number>`(
    select count(*)::int from absences join meetings on meetings.id = absences.meeting_id
    where absences.period_id = absence_periods.id and ${ABSENCE_MATTERS}
  )`;
  return db
    .selectFrom('absencePeriods')
    .select(['id', 'fromDate as from', 'untilDate as until', 'timeZone', 'note', 'reportedAt'])
    .select([
      personAt('absencePeriods.studentId').as('student'),
      personAt<Person | null>('absencePeriods.reportedBy').as('reportedBy'),
      reasonAt('absencePeriods.reasonId').as('reason'),
      meetingCount.as('meetingCount'),
      sql<boolean>`batch_ids is null`.as('everyBatch'),
      sql<boolean>`(${periodIsNotOver(now)} and ${periodsToWithdraw(actor)})`.as('canWithdraw'),
    ])
    .where(periodsInReach(actor));
}

const REASONS_BY_ID = JSON.stringify(Object.fromEntries(REASONS.map((reason) => [reason.id, reason])));

function reasonAt(column: string): RawBuilder<Reason> {
  return sql`${REASONS_BY_ID}::text::jsonb -> ${sql.ref(column)}`;
}
