import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/db/tables';

interface Report {
  id: Generated<string>;
  studentId: string;
  reasonId: string;
  note: string | null;
  reportedBy: string | null;
  reportedAt: string;
}

declare module '../../platform/db/tables' {
  interface Tables {
    absences: Report & {
      meetingId: string;
      periodId: string | null;
      /** Stored, so that a later change to the school's notice rewrites no register. */
      late: boolean;
      /** The meeting stands cancelled because of this absence. */
      cancelledMeeting: Generated<boolean>;
    };
    /** Days on which a student is away. Each of their meetings on those days gets an absence. */
    absencePeriods: Report & {
      fromDate: string;
      untilDate: string;
      timeZone: string;
      /** A coordinator reports for their own batches only. Null is every batch. */
      batchIds: string[] | null;
    };
  }
}

export type AbsenceRow = Selectable<Tables['absences']>;
