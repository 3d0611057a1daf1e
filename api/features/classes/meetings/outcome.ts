import type { Transaction } from '../../../platform/actions/transaction';
import { refreshCalendars } from '../changes/calendar-events';
import type { MeetingRow } from '../tables';

/** The status of a meeting that is going ahead, and of which nothing has been recorded. */
export function plannedStatus(meeting: MeetingRow): 'SCHEDULED' | 'RESCHEDULED' {
  return meeting.moveReasonId ? 'RESCHEDULED' : 'SCHEDULED';
}

/** Records what a summary says of its meeting. SCHEDULED takes that back, and leaves a moved one RESCHEDULED. */
export async function setMeetingOutcome(
  tx: Transaction,
  meetingId: string,
  outcome: 'COMPLETED' | 'STUDENT_NO_SHOW' | 'SCHEDULED',
): Promise<void> {
  const before = await tx.db
    .selectFrom('meetings')
    .selectAll()
    .where('id', '=', meetingId)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
  const status = outcome === 'SCHEDULED' ? plannedStatus(before) : outcome;
  if (status === before.status) return;

  const version = before.version + 1;
  await tx.db.updateTable('meetings').set({ status, version }).where('id', '=', meetingId).execute();
  await refreshCalendars(tx, [{ before, after: { ...before, status, version } }]);
}
