import type { Generated } from 'kysely';
import type { FileColumns } from '../../platform/files/attached';
import type { SummaryStatus } from '../lookups';

declare module '../../platform/db/tables' {
  interface Tables {
    summaries: {
      id: Generated<string>;
      meetingId: string;
      status: Generated<SummaryStatus>;
      version: Generated<number>;
      minutes: number | null;
      covered: string | null;
      homework: string | null;
      homeworkDue: string | null;
      staffNote: string | null;
      writtenBy: string | null;
      /** The first submission: answering a rejection does not make a summary late. */
      submittedAt: string | null;
      /** As of the latest submission. */
      flags: Generated<('MINUTES_DIFFER' | 'NOBODY_PRESENT' | 'SUBMITTED_LATE')[]>;
    };
    summaryChapters: { summaryId: string; chapterId: string; finished: boolean };
    attendance: { summaryId: string; studentId: string; presence: 'PRESENT' | 'LATE' | 'ABSENT' | 'EXCUSED' };
    /** Everyone who has ever had a mark in the batch. Whatever writes `attendance` adds to it. */
    markedStudents: { batchId: string; studentId: string };
    studentComments: { summaryId: string; studentId: string; text: string };
    worksheets: FileColumns & { summaryId: string };
    summaryHistory: {
      id: Generated<number>;
      meetingId: string;
      /** Null once the summary was withdrawn. */
      summaryId: string | null;
      /** Null where the clock did it. */
      userId: string | null;
      fromStatus: SummaryStatus | null;
      toStatus: SummaryStatus;
      comment: string | null;
      createdAt: string;
    };
    /** Who was last asked for each unsubmitted summary, and when. */
    summaryReminders: { summaryId: string; teacherId: string; sentAt: string };
  }
}
