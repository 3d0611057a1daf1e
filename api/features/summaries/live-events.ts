import type { Person } from '../accounts';
import type { SummaryStatus } from '../lookups';

declare module '../../platform/events/live-events' {
  interface LiveEvents {
    SummaryStatusChanged: {
      stream: 'summary';
      payload: {
        summaryId: string;
        meetingId: string;
        meetingName: string;
        batchId: string;
        batchName: string;
        teacher: Person;
        previousStatus: SummaryStatus | null;
        status: SummaryStatus;
        version: number;
        comment: string | null;
        by: Person | null;
        at: string;
      };
    };
    SummaryWithdrawn: {
      stream: 'summary';
      payload: { summaryId: string; meetingId: string; batchId: string; at: string };
    };
    SummariesRequested: { stream: 'summary'; payload: { count: number; requestedBy: Person; at: string } };
  }
}
