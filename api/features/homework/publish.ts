import { sql } from 'kysely';
import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { publishRecords } from '../../platform/events/records';
import { idsOfThoseWhoMayAll } from '../accounts';
import { guardianIdsOf } from '../families';
import { readSchool } from '../school';
import { familyIdsAt, followerIdsAt, showsHomework } from '../summaries';

/** Classmates are not told. */
export async function publishHandIn(
  tx: Transaction,
  { summaryId, meetingId, studentId }: Facts['HomeworkHandedIn' | 'HomeworkReturned'],
): Promise<void> {
  const guardianIds = await guardianIdsOf(tx.db, [studentId]);
  const staffIds = await followerIdsAt(tx, isAnyOf('meetings.id', [meetingId]));
  publishRecords(tx, 'HOMEWORK', [summaryId], [...new Set([studentId, ...guardianIds, ...staffIds])]);
}

/** Homework comes and goes with its summary's status. Approval also brings the comment for each child. */
export async function publishHomeworkOfMoved(
  tx: Transaction,
  { moves }: Facts['SummariesMoved'],
): Promise<void> {
  const school = await readSchool(tx.db);
  const summaryIds = moves
    .filter(({ from, to }) => to === 'APPROVED' || showsHomework(school, to) !== showsHomework(school, from))
    .map((move) => move.summaryId);
  if (summaryIds.length === 0) return;

  const withHomework = sql<boolean>`meetings.id in (
    select meeting_id from summaries where ${isAnyOf('summaries.id', summaryIds)} and homework is not null
  )`;
  const audience = [...(await familyIdsAt(tx, withHomework)), ...(await followerIdsAt(tx, withHomework))];
  publishRecords(tx, 'HOMEWORK', [], [...new Set(audience)]);
}

export async function publishHomeworkSetting(
  tx: Transaction,
  { before, after }: Facts['SchoolChanged'],
): Promise<void> {
  if (after.homeworkBeforeApproval === before.homeworkBeforeApproval) return;
  publishRecords(tx, 'HOMEWORK', [], await idsOfThoseWhoMayAll(tx.db, 'SCHOOL_MEMBER'));
}
