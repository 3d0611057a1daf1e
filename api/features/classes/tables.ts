import type { Generated, JSONColumnType, GeneratedAlways, Selectable } from 'kysely';
import type { Tables } from '../../platform/db/tables';
import type { SummaryStatus } from '../lookups';

type Weekday = 'MONDAY' | 'TUESDAY' | 'WEDNESDAY' | 'THURSDAY' | 'FRIDAY' | 'SATURDAY' | 'SUNDAY';

declare module '../../platform/db/tables' {
  interface Tables {
    classes: {
      id: Generated<string>;
      batchId: string;
      name: string;
      teacherId: string;
      earlierTeachers: JSONColumnType<{ teacherId: string; before: string }[], string | undefined>;
      slots: JSONColumnType<{ weekday: Weekday; time: string; minutes: number }[]>;
      timeZone: string;
      fromDate: string;
      untilDate: string;
      platform: Generated<'ZOOM' | 'GOOGLE_MEET' | 'MICROSOFT_TEAMS' | 'OTHER'>;
      joinLink: string | null;
      details: string | null;
      archived: Generated<boolean>;
      enteredAt: string | null;
    };
    classSubjects: { classId: string; subjectId: string };
    meetings: {
      id: Generated<string>;
      classId: string;
      batchId: string;
      /** Who actually teaches it: the class's teacher, or a substitute. */
      teacherId: string;
      startsAt: string;
      endsAt: string;
      originalStart: string;
      day: string;
      slotDay: string | null;
      status: Generated<
        'SCHEDULED' | 'RESCHEDULED' | 'COMPLETED' | 'CANCELLED' | 'STUDENT_NO_SHOW' | 'TEACHER_NO_SHOW'
      >;
      reasonId: string | null;
      note: string | null;
      moveReasonId: string | null;
      moveNote: string | null;
      cancelledAt: string | null;
      makesUpForId: string | null;
      /** Changed apart from its series, which then leaves it alone. */
      changedAlone: Generated<boolean>;
      /** Its teacher stands in for the class's own. */
      substitute: Generated<boolean>;
      /** Its summary's status, or null once that is approved. A trigger keeps it. */
      openSummary: GeneratedAlways<SummaryStatus | null>;
      version: Generated<number>;
    };
  }
}

export type MeetingRow = Omit<Selectable<Tables['meetings']>, 'openSummary'>;
export type ClassRow = Omit<Selectable<Tables['classes']>, 'enteredAt'>;
