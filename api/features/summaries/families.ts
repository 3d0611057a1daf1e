import { sql, type RawBuilder } from 'kysely';
import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { publishRecords } from '../../platform/events/records';
import { ENROLLED_ON_THE_DAY } from '../batches';
import { guardianIdsAt } from '../families';

/** The students of the rows of `meetings` that meet a condition, and their guardians. */
export async function familyIdsAt(tx: Transaction, meetings: RawBuilder<boolean>): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select distinct family.id
    from (
      select distinct enrolments.student_id
      from (select distinct meetings.batch_id, meetings.day from meetings where ${meetings}) as meetings
      join enrolments on ${ENROLLED_ON_THE_DAY}
    ) as enrolled
    cross join lateral (select enrolled.student_id as id union all ${guardianIdsAt('enrolled.studentId')}) as family
  `.execute(tx.db);
  return rows.map(({ id }) => id);
}

/** Families get no summary events. They are told only that what they may read has changed, and not of which class. */
export async function publishApprovals(tx: Transaction, { moves }: Facts['SummariesMoved']): Promise<void> {
  const meetingIds = moves
    .filter(({ from, to }) => from === 'APPROVED' || to === 'APPROVED')
    .map((move) => move.meetingId);
  if (meetingIds.length === 0) return;
  publishRecords(tx, 'SUMMARY', [], await familyIdsAt(tx, isAnyOf('meetings.id', meetingIds)));
}
