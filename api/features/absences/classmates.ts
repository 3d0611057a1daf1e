import { sql } from 'kysely';
import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { ENROLLED_ON_THE_DAY } from '../batches';
import { restoreWhereFree } from '../classes';
import { lockMeetings } from './recording';

/** A meeting that was cancelled because its only student is away is held after all once it has another. */
export async function restoreForNewClassmates(
  tx: Transaction,
  { actor, changes }: Facts['RosterChanged'],
): Promise<void> {
  const batchIds = [...new Set(changes.flatMap(({ batchId, after }) => (after ? batchId : [])))];
  const meetings = await lockMeetings(
    tx,
    sql`${isAnyOf('batchId', batchIds)} and starts_at > ${tx.now} and exists (
      select from absences join enrolments on enrolments.student_id <> absences.student_id
      where absences.meeting_id = meetings.id and cancelled_meeting and ${ENROLLED_ON_THE_DAY}
    )`,
  );
  if (meetings.length === 0) return;

  // First, or the restoration would be taken to mean that the absent student is expected.
  const meetingIds = meetings.map(({ id }) => id);
  await tx.db
    .updateTable('absences')
    .set({ cancelledMeeting: false })
    .where(isAnyOf('meetingId', meetingIds))
    .execute();
  await restoreWhereFree(tx, actor, meetings);
}
