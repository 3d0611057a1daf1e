import type { Actor } from '../../platform/access/permissions';
import type { SummaryStatus } from '../lookups';

export interface OwedSummary {
  id: string;
  status: SummaryStatus;
  startsAt: string;
  className: string;
  batchName: string;
}

declare module '../../platform/actions/facts' {
  interface Facts {
    /** Each of these summaries was opened, or took another status. Saving a draft again is no move. */
    SummariesMoved: {
      /** Null where the clock did it. */
      actorId: string | null;
      moves: readonly {
        summaryId: string;
        meetingId: string;
        /** Null where the summary was opened. */
        from: SummaryStatus | null;
        to: SummaryStatus;
        comment: string | null;
      }[];
    };
    /** The actor asks a teacher for these, which are in order of their meetings. */
    SummariesRequested: { actor: Actor; teacherId: string; summaries: readonly OwedSummary[] };
    /** These unsubmitted summaries are about to be deleted, because their meetings no longer need one. */
    SummariesWithdrawing: { summaryIds: readonly string[] };
  }
}
