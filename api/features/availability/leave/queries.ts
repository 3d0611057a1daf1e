import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { msg } from '../../../../languages/server';
import type { Db } from '../../../platform/db/database';
import { isAnyOf } from '../../../platform/db/expressions';
import { mapPage, readPage, type Page } from '../../../platform/db/paging';
import type { Tables } from '../../../platform/db/tables';
import { notFound } from '../../../platform/refusals';
import { personAt, type Person } from '../../accounts';
import type { Viewing } from '../../batches';
import { findReason } from '../../lookups';
import type { Interval } from '../hours/intervals';
import { assertEndsAfterStart } from '../ranges';
import type { LeaveRow } from '../tables';
import { decidesFor, leavesInReach, mayWithdraw, seesReason, stands } from './policy';
import type { Leave, LeaveQuery } from './shapes';

type Found = LeaveRow & {
  teacher: Person;
  decider: Person | null;
  timeZone: string;
  upcomingMeetingCount: number;
};

type ApprovedLeave = Pick<LeaveRow, 'id' | 'teacherId' | 'startsAt' | 'endsAt'> & {
  teacherName: string;
};

/** Whether the teacher of a row of `meetings` is on approved leave for any part of it. */
export const TEACHER_IS_ON_LEAVE: RawBuilder<boolean> = sql`exists (
  select from leaves
  where leaves.teacher_id = meetings.teacher_id and leaves.status = 'APPROVED'
    and leaves.starts_at < meetings.ends_at and leaves.ends_at > meetings.starts_at
)`;

export async function readLeave(db: Db, viewing: Viewing, id: string): Promise<Leave> {
  const row = await selectLeaves(db, viewing)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound(msg('leave')));
  return toLeave(viewing, row);
}

export async function listLeaves(db: Db, viewing: Viewing, filter: LeaveQuery): Promise<Page<Leave>> {
  const { teacherId, status, from, to, latestFirst } = filter;
  if (from && to) assertEndsAfterStart(from, to, 'to');
  let query = selectLeaves(db, viewing);
  if (teacherId) query = query.where('teacherId', '=', teacherId);
  if (status) query = query.where('status', '=', status);
  if (from) query = query.where('endsAt', '>', from);
  if (to) query = query.where('startsAt', '<', to);
  const page = await readPage(query, { by: ['startsAt', 'id'], descending: latestFirst }, filter);
  return mapPage(page, (row) => toLeave(viewing, row));
}

/** What overlaps a range, by start: everyone's, or some teachers'. */
export function readApprovedLeave(
  db: Db,
  range: Interval,
  teacherIds?: readonly string[],
): Promise<ApprovedLeave[]> {
  return db
    .selectFrom('leaves')
    .innerJoin('users', 'users.id', 'leaves.teacherId')
    .select(['leaves.id', 'teacherId', 'startsAt', 'endsAt', 'users.name as teacherName'])
    .where('status', '=', 'APPROVED')
    .where('endsAt', '>', new Date(range.start).toISOString())
    .where('startsAt', '<', new Date(range.end).toISOString())
    .where(teacherIds ? isAnyOf('teacherId', teacherIds) : sql<boolean>`true`)
    .orderBy('startsAt')
    .execute();
}

function selectLeaves(db: Db, { actor, now }: Viewing): SelectQueryBuilder<Tables, 'leaves', Found> {
  const upcomingMeetingCount = sql<number>`(
    select count(*)::int from meetings
    where teacher_id = leaves.teacher_id and starts_at < leaves.ends_at and ends_at > greatest(leaves.starts_at, ${now})
      and status in ('SCHEDULED', 'RESCHEDULED')
  )`;
  return db
    .selectFrom('leaves')
    .selectAll()
    .select([
      personAt('leaves.teacherId').as('teacher'),
      personAt<Person | null>('leaves.decidedBy').as('decider'),
      sql<string>`(select time_zone from users where id = leaves.teacher_id)`.as('timeZone'),
      upcomingMeetingCount.as('upcomingMeetingCount'),
    ])
    .where(leavesInReach(actor));
}

function toLeave(viewing: Viewing, row: Found): Leave {
  const { id, teacher, timeZone, status } = row;
  const why = seesReason(viewing.actor, teacher.id)
    ? { reason: findReason(row.reasonId) ?? null, note: row.note, decisionNote: row.decisionNote }
    : { reason: null, note: null, decisionNote: null };
  return {
    id,
    teacher,
    timeZone,
    start: row.startsAt,
    end: row.endsAt,
    status,
    ...why,
    decidedBy: row.decider,
    upcomingMeetingCount: row.upcomingMeetingCount,
    canDecide: status === 'REQUESTED' && decidesFor(viewing.actor, teacher.id),
    canWithdraw: stands(row) && mayWithdraw(viewing, row),
  };
}
