import type { Facts } from '../../platform/actions/facts';
import type { Transaction } from '../../platform/actions/transaction';
import { isAnyOf } from '../../platform/db/expressions';
import { queueEvents, type EventData } from './queue';
import type { EventType } from './shapes';

type MeetingChange = Facts['MeetingsChanged']['changes'][number];

const SUMMARY_EVENTS = {
  SUBMITTED: 'summary.submitted',
  APPROVED: 'summary.approved',
  REJECTED: 'summary.rejected',
} satisfies Record<string, EventType>;

/** What a meeting's receivers hear of. A new note or a renamed batch is none of these. */
const MEETING_TERMS = ['startsAt', 'endsAt', 'teacherId', 'classId', 'status'] as const;

function kindOf({ before, after }: { before?: object; after?: object }): string {
  if (!before) return 'ADDED';
  return after ? 'UPDATED' : 'REMOVED';
}

export async function queueSummaryEvents(tx: Transaction, { moves }: Facts['SummariesMoved']): Promise<void> {
  for (const [status, type] of Object.entries(SUMMARY_EVENTS)) {
    const matching = moves.filter(({ to }) => to === status);
    if (matching.length === 0) continue;
    await queueEvents(tx, type, () =>
      matching.map(({ summaryId, meetingId, from }) => ({
        id: summaryId,
        meetingId,
        status,
        previousStatus: from,
      })),
    );
  }
}

export async function queueMeetingEvents(
  tx: Transaction,
  { changes }: Facts['MeetingsChanged'],
): Promise<void> {
  const notable = changes.filter(({ before, after }) =>
    MEETING_TERMS.some((term) => before?.[term] !== after?.[term]),
  );
  const cancelled = notable.filter(isCancellation);
  const others = notable.filter((change) => !isCancellation(change));
  if (cancelled.length > 0) await queueEvents(tx, 'meeting.cancelled', () => cancelled.map(describeMeeting));
  if (others.length > 0) await queueEvents(tx, 'meeting.changed', () => others.map(describeMeeting));
}

function isCancellation({ before, after }: MeetingChange): boolean {
  return before !== undefined && before.status !== 'CANCELLED' && after?.status === 'CANCELLED';
}

function describeMeeting(change: MeetingChange): EventData {
  const { id, classId, batchId, teacherId, status } = change.after ?? change.before;
  const previousStatus = change.before?.status ?? null;
  return { id, classId, batchId, teacherId, change: kindOf(change), status, previousStatus };
}

/** It gives no reason, which may be illness. */
export function queueAbsenceEvents(
  tx: Transaction,
  { student, meetings }: Facts['AbsenceReported'],
): Promise<void> {
  const meetingIds = meetings.map(({ id }) => id);
  return queueEvents(tx, 'absence.reported', () =>
    tx.db
      .selectFrom('absences')
      .select(['id', 'studentId', 'meetingId'])
      .where('studentId', '=', student.id)
      .where(isAnyOf('meetingId', meetingIds))
      .execute(),
  );
}

export function queueUserEvents(tx: Transaction, { userIds }: Facts['AccountsCreated']): Promise<void> {
  return queueEvents(tx, 'user.created', () =>
    tx.db.selectFrom('users').select(['id', 'roles']).where(isAnyOf('id', userIds)).execute(),
  );
}

export function queueEnrolmentEvents(tx: Transaction, { changes }: Facts['RosterChanged']): Promise<void> {
  return queueEvents(tx, 'enrolment.changed', () =>
    changes
      .filter(({ before, after }) => before?.from !== after?.from || before?.until !== after?.until)
      .map(({ id, studentId, batchId, ...sides }) => ({ id, studentId, batchId, change: kindOf(sides) })),
  );
}

export function queueIssuedInvoices(tx: Transaction, { invoiceIds }: Facts['InvoicesIssued']): Promise<void> {
  return queueEvents(tx, 'invoice.issued', () => describeInvoices(tx, invoiceIds));
}

export function queuePaidInvoices(tx: Transaction, { invoiceIds }: Facts['InvoicesPaid']): Promise<void> {
  return queueEvents(tx, 'invoice.paid', () => describeInvoices(tx, invoiceIds));
}

function describeInvoices(tx: Transaction, ids: readonly string[]): Promise<EventData[]> {
  return tx.db.selectFrom('invoices').select(['id', 'payerId', 'status']).where(isAnyOf('id', ids)).execute();
}
