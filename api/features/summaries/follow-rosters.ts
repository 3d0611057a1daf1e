import { msg } from '../../../languages/server';
import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import { conflict } from '../../platform/refusals';
import { coversMeeting } from '../batches';

/** An enrolment under which attendance was taken is history, and cannot be deleted. */
export async function refuseIfAttendanceIsOrphaned(
  tx: Transaction,
  { changes }: Facts['RosterChanged'],
): Promise<void> {
  for (const { batchId, studentId, before, after } of changes) {
    if (!before || after) continue;
    const student = await tx.db
      .selectFrom('attendance')
      .innerJoin('summaries', 'summaries.id', 'attendance.summaryId')
      .innerJoin('meetings', 'meetings.id', 'summaries.meetingId')
      .innerJoin('users', 'users.id', 'attendance.studentId')
      .select('users.name')
      .where('attendance.studentId', '=', studentId)
      .where('meetings.batchId', '=', batchId)
      .where(coversMeeting(before))
      .limit(1)
      .executeTakeFirst();
    if (student) {
      throw conflict(
        msg('{student} has attendance in this batch. Set their last day instead.', { student: student.name }),
      );
    }
  }
}
