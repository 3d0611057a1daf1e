import { ok, type Client } from './client';
import type { Rest } from './replies';
import type { School } from './school';
import { watchLive } from './watch';

type Seen = { id: string; version: number };

/** A meeting's summary as REST answers it, or undefined where the reader sees none. */
export async function summaryOf(reader: Client, meeting: { id: string }) {
  const [summary] = await ok(reader.get(`/api/classes/summaries/get?meetingIds=${meeting.id}`));
  return summary;
}

/** After the clock has moved: opens the summary of every meeting that has started. */
export function openSummaries(school: School) {
  return school.api.runJob('catch-up-summaries');
}

export interface Content extends Record<string, unknown> {
  /** By student id. Anyone left out is present. */
  presences?: Record<string, string>;
}

/** A complete summary: the scheduled minutes and everyone present, unless told otherwise. */
export function summaryInput(summary: Rest<'Summary'>, { presences = {}, ...content }: Content = {}) {
  return {
    minutes: (Date.parse(summary.meeting.end) - Date.parse(summary.meeting.start)) / 60_000,
    covered: 'Sample work in class',
    attendance: summary.attendance.map(({ student }) => ({
      studentId: student.id,
      presence: presences[student.id] ?? 'PRESENT',
    })),
    ...content,
  };
}

export async function submitSummary(writer: Client, meeting: { id: string }, content?: Content) {
  const summary = await summaryOf(writer, meeting);
  return ok(
    writer.post('/api/classes/teacher/submit', { ...seen(summary), ...summaryInput(summary, content) }),
  );
}

export function saveDraft(writer: Client, summary: Seen, content: object = {}) {
  return ok(writer.put('/api/classes/teacher/update', { ...seen(summary), ...content }));
}

export function reviewSummary(reviewer: Client, summary: Seen) {
  return ok(reviewer.post('/api/classes/coordinator/review', seen(summary)));
}

export function sendSummaryBack(reviewer: Client, summary: Seen, comment = 'A sample comment') {
  return ok(reviewer.post('/api/classes/coordinator/send-back', { ...seen(summary), comment }));
}

export function approveSummary(approver: Client, summary: Seen) {
  return ok(approver.post('/api/classes/admin/approve', seen(summary)));
}

/** Also reopens an approved one. */
export function rejectSummary(approver: Client, summary: Seen, comment = 'A sample comment') {
  return ok(approver.post('/api/classes/admin/reject', { ...seen(summary), comment }));
}

export function seen({ id, version }: Seen): Seen {
  return { id, version };
}

const SUMMARY_EVENTS = /* GraphQL */ `
  subscription ($after: Cursor) {
    summaryEvents(after: $after) {
      __typename
      ... on LiveEvent {
        cursor
      }
      ... on SummaryStatusChanged {
        summaryId
        meetingId
        batchId
        previousStatus
        status
        version
        comment
        at
        by {
          id
          name
        }
      }
      ... on SummaryWithdrawn {
        summaryId
        meetingId
      }
      ... on SummariesRequested {
        count
        requestedBy {
          id
          name
        }
      }
    }
  }
`;

export function watchSummaries(follower: Client) {
  return watchLive(follower, SUMMARY_EVENTS);
}
